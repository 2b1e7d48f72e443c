version: 1
name: Meadow
waves:
  - name: First drops
    reward: 25
    groups:
      - enemy: drip
        count: 12
        interval: 0.5
      - enemy: blob
        count: 3
        delay: 4
        tier: 2
        gate: A
