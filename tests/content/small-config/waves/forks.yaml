version: 1
countdown: 10
waves:
  - sequence: true
    groups:
      - {enemy: drip, count: 6, burst: 2, repeat: 2, pause: 3, signal: halfway}
      - {mix: {drip: 3, zip: 1}, count: 8, gate: B}
      - {enemy: zip, when: halfway, hp: 2}
  - start: clear
    groups:
      - {enemy: blob, count: 2}
endless:
  growth: {hp: 0.1}
  groups:
    - {enemy: drip, count: 10}
    - {enemy: blob, from: 4, until: 10, every: 2}
