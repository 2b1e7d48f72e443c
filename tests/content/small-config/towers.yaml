version: 1
towers:
  prism:
    name: Prism
    levels:
      - cost: 100
        blurb: A thin beam.
        range: 3
        damage: {fire: 5}
        weapon: {beam: {width: 0.3}}
        effects:
          - knockback: {force: 4}
      - cost: 80
        range: 3.5
    specialisations:
      lance: {name: Lance, cost: 200, rate: 2}
      torch: {name: Torch, cost: 220, effects: [{pool: embers}]}
