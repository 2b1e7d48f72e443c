version: 1
first_countdown: 20
countdown: 6
waves:
  - {name: Softly, reward: 15, groups: [{enemy: goo, count: 3, interval: 0.5}]}
  - {reward: 15, groups: [{enemy: tin, count: 2}, {enemy: moth, count: 1}]}
  - {groups: [{enemy: ogre, count: 1}]}
