version: 1
refund: 0.7
patience: 120
tiers:
  - {hp: 1}
  - {hp: 2.5, size: 1.2}
difficulties:
  normal: {name: Normal}
  hard: {name: Hard, hp: 1.5}
