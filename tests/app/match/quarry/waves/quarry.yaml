version: 1
first_countdown: 20
waves:
  - {groups: [{enemy: goo, count: 6, formation: wall, abreast: 2}]}
  - {groups: [{enemy: goo, count: 7, formation: ring, leader: lump}]}
