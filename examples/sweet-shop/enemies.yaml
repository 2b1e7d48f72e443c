enemies:
  toffee:
    extends: blob        # splits as a blob does
    name: Toffee
    blurb: Slow and chewy. It shrugs off the cold.
    tint: "#c8843c"
    speed: 0.8
    resist: {cold: 50%}
  gumdrop:
    extends: drip
    name: Gumdrop
    blurb: Bounces off walls, and off its friends.
    color: "#ff6fae"
    bounce: 90%
