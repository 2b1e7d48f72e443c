version: 1
abilities:
  heave:
    name: Heave
    cooldown: 10
    radius: 1.4
    aimed: true
    effects: [knockback: {force: 5, along_shot: true}]
  zap: {name: Zap, cooldown: 10, radius: 3, damage: {shock: 500}}
