# yaml-language-server: $schema=../schemas/waves.json
# The first level's waves. Edit and save while it runs.
# Groups run side by side. `interval` and `delay` are seconds. A wave's `reward` is in coins.
version: 1
name: Meadow
first_countdown: 18
countdown: 12
waves:
  # `burst` sends a whole pack at once. `count` is still the total.
  - name: First drops
    reward: 20
    groups:
      - {enemy: drip, count: 10, burst: 10}
  - name: A steady drip
    reward: 25
    groups:
      - {enemy: drip, count: 18, burst: 6, interval: 7}
  - name: Quick feet
    reward: 25
    groups:
      - {enemy: drip, count: 12, burst: 6, interval: 9}
      - {enemy: zip, count: 8, interval: 0.4, delay: 5}
  # One blob is seven bodies in all.
  - name: Pop goes the blob
    reward: 30
    groups:
      - {enemy: blob, count: 3, interval: 6}
      - {enemy: drip, count: 12, burst: 6, interval: 8, delay: 3}
  # A `formation` gives each burst a shape.
  - name: Hard hats
    reward: 30
    groups:
      - {enemy: helm, count: 8, burst: 4, interval: 10, formation: wall}
      - {enemy: drip, count: 10, formation: wedge, delay: 5}
  # `tier` is a row in rules.yaml.
  - name: The swarm
    reward: 35
    groups:
      - {enemy: mite, count: 75, burst: 25, interval: 6, tier: 2, hp: 1.4}
  - name: Skittles
    reward: 35
    groups:
      - {enemy: drip, count: 45, burst: 15, interval: 7, hp: 1.4, formation: wedge}
  - name: Old friends
    reward: 40
    groups:
      - {enemy: blob, count: 6, burst: 2, interval: 7, hp: 1.4}
      - {enemy: zip, count: 12, burst: 6, interval: 9, hp: 1.4, delay: 5}
  - name: Royal escort
    reward: 40
    groups:
      - {enemy: drip, count: 20, burst: 10, interval: 11, tier: 2, hp: 1.4, formation: ring, leader: helm}
      - {enemy: helm, count: 6, burst: 3, interval: 11, hp: 1.4, delay: 5}
  # `repeat` runs the group again after a `pause`.
  - name: Relay race
    reward: 45
    groups:
      - {enemy: zip, count: 16, interval: 0.25, tier: 2, hp: 1.4, repeat: 2, pause: 5}
  - name: Blob party
    reward: 45
    groups:
      - {enemy: blob, count: 10, burst: 5, interval: 11, tier: 2, hp: 1.4}
      - {enemy: zip, count: 16, burst: 8, interval: 6, tier: 2, hp: 1.4, delay: 6}
  # A `mix` is shuffled by the match's seed.
  - name: Odds and ends
    reward: 50
    groups:
      - {mix: {drip: 3, zip: 1}, count: 42, burst: 14, interval: 7, tier: 2, hp: 1.4}
      - {enemy: mite, count: 30, burst: 15, interval: 9, tier: 2, hp: 1.4, delay: 4}
  - name: Shield wall
    reward: 50
    groups:
      - {enemy: helm, count: 18, burst: 6, interval: 7, tier: 2, hp: 1.4, formation: wall}
      - {enemy: mite, count: 44, burst: 22, interval: 7, tier: 3, hp: 1.4, delay: 3}
  - name: All together
    reward: 55
    groups:
      - {mix: {drip: 4, zip: 2, helm: 1, blob: 1}, count: 54, burst: 18, interval: 7, tier: 2, hp: 1.4}
  # At half health the King raises `royal_guard`, and the group with `when` answers.
  - name: The King
    start: clear
    groups:
      - {enemy: king}
      - {enemy: drip, count: 36, burst: 12, interval: 8, tier: 2, hp: 1.4}
      - {enemy: helm, count: 8, hp: 1.4, formation: wall, when: royal_guard}

# After the last wave, in endless mode. A level without this recycles its later waves.
endless:
  reward: 60
  growth: {count: 0.03, hp: 0.12}  # compounded, each wave
  cap: {count: 3}
  groups:
    - {mix: {drip: 3, zip: 1}, count: 40, interval: 0.4, tier: 3}
    - {enemy: blob, count: 8, interval: 2, tier: 3, every: 2}
    - {enemy: helm, count: 10, interval: 1.5, tier: 3, from: 17, every: 2}
    - {enemy: wisp, count: 12, tier: 3, from: 18, every: 3}
    - {enemy: mite, count: 80, interval: 0.15, tier: 3, until: 24, every: 4}
    - {enemy: crust, count: 12, interval: 1.5, tier: 3, from: 19, every: 3}
    - {enemy: king, tier: 3, from: 25, every: 10, growth: {count: 0, hp: 0.12}}
