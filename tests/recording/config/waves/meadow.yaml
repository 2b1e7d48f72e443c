first_countdown: 1
countdown: 2
waves:
  - groups: [{enemy: drip, count: 6, interval: 0.2}]
  - groups: [{enemy: blob, count: 3, interval: 0.4}, {enemy: medic, count: 2, interval: 0.5}]
  - groups: [{mix: {drip: 2, wisp: 1, popper: 1}, count: 10, interval: 0.15, tier: 2}]
