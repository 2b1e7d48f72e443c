# Meant: drips with 12 HP.
waves:
  - groups:
      - {enemy: drip, count: 6, health: 12}
