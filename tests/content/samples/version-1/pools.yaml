version: 1
pools:
  syrup:
    name: Syrup
    color: "#b06a20"
    radius: 0.8
    seconds: 3
    damage: {sugar: 4}
    effects: [inflict: {status: sour}]
