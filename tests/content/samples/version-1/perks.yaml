version: 1
perks:
  polish:
    name: Polish
    blurb: Everything reaches further
    branch: Kitchen
    modifiers: [{stat: range, flat: 0.5}, {stat: cost, more: -0.1}]
  lemon:
    name: Lemon
    branch: Kitchen
    cost: 2
    requires: [polish]
    tower: spoon
    effects: [inflict: {status: sour}]
    lives: 3
