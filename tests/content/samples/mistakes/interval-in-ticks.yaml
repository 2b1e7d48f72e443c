# Meant: one a second, counted in ticks.
waves:
  - groups:
      - {enemy: drip, count: 20, interval: 30}
