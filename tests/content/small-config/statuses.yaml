version: 1
statuses:
  burning:
    name: Burning
    seconds: 3
    damage: {fire: 4}
