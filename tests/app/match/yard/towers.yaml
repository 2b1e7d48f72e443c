version: 1
towers:
  sling:
    name: Sling
    blurb: Throws stones
    levels:
      - {cost: 50, range: 3, rate: 2, damage: {physical: 10}, weapon: {projectile: {speed: 14}}}
      - {cost: 40, range: 3.5, damage: {physical: 20}}
    specialisations:
      torch: {name: Torch, blurb: Throws fire, cost: 70, damage: {fire: 30}}
      hail: {name: Hail, blurb: Throws three, cost: 80, weapon: {projectile: {volley: 3}}}
  drum:
    name: Drum
    blurb: Helps its neighbours
    levels:
      - {cost: 60, range: 2, aura: [{flat: 4, increased: 0.5}]}
  folly:
    name: Folly
    levels:
      - {cost: 9000, range: 3, damage: {shock: 1}, weapon: pulse}
