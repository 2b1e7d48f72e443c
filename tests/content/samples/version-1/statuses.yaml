version: 1
statuses:
  sticky:
    name: Sticky
    blurb: Slower with each dose
    color: "#e8a0c8"
    seconds: 2
    stacking: stack
    max_stacks: 3
    slow: 0.1
    becomes: glazed
  glazed: {name: Glazed, seconds: 1, stacking: ignore, slow: 1, removes: [sticky], immunity: 2}
  sour: {name: Sour, seconds: 2, stacking: extend, max_stacks: 2, weaken: 0.2, damage: {thump: 2}}
  fizzy: {name: Fizzy, seconds: 3, stacking: refresh, slow: -0.5}
