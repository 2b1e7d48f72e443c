# The kept sample of config version 1. Never edit it: add a folder for each new version.
version: 1
refund: 0.6
early_call: 2
level_xp: 20
level_xp_step: 10
kill_score: 5
wave_score: 50
life_score: 100
stars: [0, 0.4, 0.8]
max_enemies: 500
patience: 90
tiers:
  - {hp: 1}
  - {hp: 2, size: 1.1, speed: 0.95, reward: 1.5}
  - {hp: 4}
  - {hp: 8}
  - {hp: 16}
difficulties:
  normal: {name: Mild}
  spicy: {name: Spicy, blurb: Hotter slimes, hp: 1.5, speed: 1.1, tp: 0.9, score: 2}
