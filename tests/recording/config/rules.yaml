version: 1
level_xp: 12
level_xp_step: 6
tiers: [{}, {hp: 2, size: 1.1}]
difficulties:
  normal: {name: Normal}
  hard: {name: Hard, hp: 1.3, score: 2}
