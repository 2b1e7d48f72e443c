version: 1
abilities:
  sprinkle:
    name: Sprinkle
    blurb: A shower of sugar
    art: freeze
    cooldown: 20
    radius: 2
    damage: {sugar: 5}
    effects: [inflict: {status: sticky, stacks: 2}]
