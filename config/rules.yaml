# yaml-language-server: $schema=schemas/rules.json
# The numbers that hold for every level. TP are coins, and WP are XP.
version: 1
refund: 0.7        # of the TP spent on a tower, once it has been of use; all of it before that
early_call: 1      # TP for each second of countdown skipped
level_xp: 50       # WP to reach level 2
level_xp_step: 45  # each further level needs this much more
patience: 110      # seconds past twice its walk until a slime ignores slows and pushes
max_enemies: 10000 # further spawns wait their turn
turn_cost: 10      # TP to turn a device during a wave; between waves it is free
spare_shots: true  # towers skip slimes that are immune to them, or already doomed

# The score is mostly for skill: pushes, waves without a leak, early calls and lives.
kill_score: 2      # for each WP of a kill
wave_score: 20     # times the wave's number
flawless_score: 40 # the same again, if none of the wave leaked
early_score: 15    # for each second of countdown skipped
life_score: 250    # for each life left at victory

throwing:
  from_push: 1.3   # a push that would slide a slime this many tiles throws it
  damage: impact
  slam: {hp: 7, share: 0.22}
  pressure: {hp: 2, share: 0.04}
  push_score: 3    # a kill by a slam, pressure or a fall adds this many times its score
  combo_score: 8   # each earlier kill by the same push adds this many times a kill's score
  pit: {takes: 2, recovery: 24}     # drips for each tile, and seconds to drain
  spikes: {takes: 6, recovery: 16}

tiers:  # a wave's `tier: 2` picks the second row
  - {}
  - {hp: 2, size: 1.06, reward: 1.2}
  - {hp: 4, size: 1.12, reward: 1.4}
  - {hp: 8, size: 1.18, reward: 1.6}
  - {hp: 16, size: 1.24, reward: 1.8}

difficulties:
  easy: {name: Easy, blurb: Softer slimes and a fuller purse., hp: 0.7, tp: 1.25, score: 0.5, stars: -1}
  normal: {name: Normal, blurb: The game as it was balanced.}
  hard: {name: Hard, blurb: Tougher and quicker slimes., hp: 1.25, speed: 1.05, score: 1.5, stars: 1}
