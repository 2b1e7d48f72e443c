# Meant: a boss that heals. `heal` skips bosses unless `bosses: true`.
enemies:
  troll:
    name: Troll
    art: king
    boss: true
    hp: 900
    speed: 0.8
    behaviors:
      - every: {seconds: 3, effects: [heal: {share: 0.1}]}
