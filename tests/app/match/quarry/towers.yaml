version: 1
towers:
  sling:
    name: Sling
    levels:
      - {cost: 50, range: 9, rate: 2, damage: {physical: 1}, weapon: {projectile: {speed: 14}}}
  boot:
    name: Boot
    aimed: true
    levels:
      - cost: 70
        range: 2.6
        rate: 0.5
        weapon: {lane: {width: 1.4}}
        effects: [knockback: {force: 4, along_shot: true, power: 1.5}]
      - {cost: 10, effects: [knockback: {force: 5, along_shot: true, power: 1.5}]}
      - {cost: 10, effects: [knockback: {force: 30, along_shot: true, power: 1.5}]}
  sluice:
    name: Sluice
    aimed: true
    site: road
    body: barrier
    levels:
      - cost: 90
        range: 2.2
        rate: 0.1
        weapon: {dam: {strength: 900, longest: 30}}
        effects: [knockback: {force: 3, along_shot: true}]
  brick:
    name: Brick
    site: field
    levels:
      - {cost: 10, range: 0}
