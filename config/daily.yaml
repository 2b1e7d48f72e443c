# yaml-language-server: $schema=schemas/daily.json
# The daily match draws two of these, and never two on one `topic`.
version: 1
daily:
  featherweight:
    name: Featherweight
    blurb: Slimes weigh a third less, and run a tenth faster.
    topic: slimes
    enemy_mass: 0.67
    enemy_speed: 1.1
  inheritance:
    name: Inheritance
    blurb: You start with twice the coins, and earn 15% less.
    topic: purse
    tp_factor: 2
    income: 0.85
