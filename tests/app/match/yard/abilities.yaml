version: 1
abilities:
  zap: {name: Zap, blurb: Hurts a lot., cooldown: 10, radius: 3, damage: {shock: 500}}
