# yaml-language-server: $schema=schemas/rules.json
# The numbers that hold for every level.
version: 1
refund: 0.7        # of a tower's price, once it has fired; all of it before that
early_call: 1      # TP for each second of countdown skipped
level_xp: 60       # WP to reach level 2
level_xp_step: 40  # each further level needs this much more
max_enemies: 10000 # further spawns wait their turn

tiers:  # a wave's `tier: 2` picks the second row
  - {}
  - {hp: 2, size: 1.08, reward: 1.3}
  - {hp: 4, size: 1.16, reward: 1.6}
  - {hp: 7.5, size: 1.24, reward: 2}
  - {hp: 13, size: 1.32, reward: 2.5}

difficulties:
  easy: {name: Easy, blurb: Softer slimes and a fuller purse., hp: 0.7, tp: 1.25, score: 0.5}
  normal: {name: Normal, blurb: The game as it was balanced.}
  hard: {name: Hard, blurb: Tougher and quicker slimes., hp: 1.25, speed: 1.05, score: 1.5}
