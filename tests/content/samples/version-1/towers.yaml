version: 1
towers:
  spoon:
    name: Spoon
    blurb: Flicks whatever is at hand
    art: dart
    targeting: strongest
    levels:
      - cost: 20
        range: 3
        rate: 2
        damage: {thump: 6}
        weapon: {projectile: {art: dart, speed: 15, pierce: 1, volley: 2}}
      - {name: Big spoon, blurb: Hits harder, cost: 30, damage: {thump: 10}}
    specialisations:
      ladle:
        name: Ladle
        cost: 50
        hits_air: false
        weapon: {projectile: {art: flask, splash: 0.8, lobbed: true}}
        effects:
          - leave_pool: {pool: syrup, power: 1.5, size: 1.2}
          - knockback: {force: 0.5, along_shot: true}
      skewer:
        name: Skewer
        cost: 50
        weapon: {beam: {width: 0.3, most: 4, ramp: 0.1, ramp_shots: 5}}
        effects: [execute: {below: 0.1}]
  whisk:
    name: Whisk
    art: vortex
    levels:
      - cost: 25
        range: 2.5
        damage: {sugar: 3}
        weapon: {pulse: {radius: 1, look: vortex}}
        effects: [drag: {force: 0.4}, crush: {each: 0.2, most: 5}]
      - cost: 25
        weapon: {chain: {jumps: 4, reach: 2, keeps: 0.9}}
        effects: [lure: {seconds: 0.2, toward: back}, hurt: {damage: {thump: 1}}]
  timer:
    name: Egg timer
    art: beacon
    levels:
      - cost: 15
        range: 2
        aura:
          - {stat: rate, increased: 0.25}
          - {stat: damage, kind: sugar, tower: spoon, flat: 2, more: 0.1}
