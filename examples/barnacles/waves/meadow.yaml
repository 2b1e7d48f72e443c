name: Low tide
first_countdown: 15
countdown: 4
waves:
  - groups:
      - {enemy: drip, count: 4, interval: 1.5}
  - groups:
      - {enemy: drip, count: 3, interval: 3}
      - {enemy: barnacle, count: 4, interval: 2, delay: 1}
  - countdown: 5:00
    groups:
      - {enemy: barnacle, count: 12, interval: 1}
