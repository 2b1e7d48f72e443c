version: 1
name: Dessert
first_countdown: 2
countdown: 1
start: countdown
templates:
  handful: &handful {enemy: gumdrop, count: 4, interval: 0.5}
waves:
  - name: Nibbles
    reward: 10
    groups:
      - {<<: *handful, gate: A, signal: served}
      - {enemy: floss, count: 2, when: served, delay: 1, gate: B}
  - sequence: true
    groups:
      - {mix: {gumdrop: 3, floss: 1}, count: 8, burst: 4, interval: 1}
      - {enemy: jelly, repeat: 2, pause: 1, tier: 2, hp: 0.5, speed: 1.2, reward: 2}
  - start: clear
    countdown: 0.5
    groups:
      - {enemy: trifle}
      - {enemy: pip, count: 3, interval: 0, follows: true}
      - {enemy: gumdrop, count: 2, when: trifle_hurt}
endless:
  reward: 15
  growth: {count: 0.1, hp: 0.2, speed: 0.01, reward: 0.05}
  cap: {count: 3, hp: 100, speed: 1.5, reward: 2}
  groups:
    - *handful
    - {enemy: jelly, from: 5, until: 9, every: 2, growth: {hp: 0.5}, cap: {hp: 4}}
