towers:
  sprinkler:
    extends: dart
    name: Sprinkler
    blurb: Cheap, quick and short of reach
    tint: "#ff8fd0"
    levels:
      1: {cost: 35, range: 2.4, rate: 2}   # the other levels stay as the dart's
