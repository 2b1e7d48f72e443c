version: 1
upgrades:
  whet: {name: Whet, blurb: Everything hits harder., stars: 1, modifiers: [{increased: 0.1}]}
  hone: {name: Hone, stars: 2, requires: [whet], modifiers: [{stat: range, increased: 0.2}]}
  stoke: {name: Stoke, stars: 1, modifiers: [{tower: kiln, increased: 0.1}]}
