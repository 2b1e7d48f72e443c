perks:
  sharp: {name: Whetstone, branch: Might, modifiers: [{increased: 0.1}]}
