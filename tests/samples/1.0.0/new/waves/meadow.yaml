# yaml-language-server: $schema=../schemas/waves.json
# The first level's waves: one new slime at a time. Edit and save while it runs.
# Groups run side by side. `interval` and `delay` are seconds; `reward` is TP for clearing the wave.
version: 1
name: Meadow
first_countdown: 30
countdown: 14
waves:
  - name: First drops
    reward: 20
    groups:
      - {enemy: drip, count: 10, interval: 1.7}
  - name: A steady drip
    reward: 25
    groups:
      - {enemy: drip, count: 15, interval: 1.3}
  - name: Quick feet
    reward: 25
    groups:
      - {enemy: drip, count: 9, interval: 2.5}
      - {enemy: zip, count: 7, interval: 1.6, delay: 10}
  # One blob is seven bodies in all.
  - name: Pop goes the blob
    reward: 30
    groups:
      - {enemy: blob, count: 3, interval: 7}
      - {enemy: drip, count: 8, interval: 2, delay: 6}
  - name: Hard hats
    reward: 30
    groups:
      - {enemy: helm, count: 6, interval: 4.5}
      - {enemy: drip, count: 8, interval: 1.7, delay: 10}
  # `burst` sends a whole pack at once. `count` is still the total. `tier` is a row in rules.yaml.
  - name: The swarm
    reward: 30
    groups:
      - {enemy: mite, count: 75, interval: 5, tier: 2, burst: 15}
  - name: Look up
    reward: 35
    groups:
      - {enemy: wisp, count: 9, interval: 9.5, burst: 3}
      - {enemy: drip, count: 18, interval: 12, burst: 6}
  - name: A full road
    reward: 35
    groups:
      - {enemy: drip, count: 60, interval: 6, burst: 12}
  - name: House call
    reward: 40
    groups:
      - {enemy: helm, count: 15, interval: 11, burst: 5}
      - {enemy: medic, count: 4, interval: 12, burst: 2, delay: 3}
      - {enemy: drip, count: 21, interval: 11, burst: 7}
  # `repeat` runs the group again after a `pause`.
  - name: Fireworks
    reward: 40
    groups:
      - {enemy: popper, count: 22, interval: 0.35, tier: 2, repeat: 2, pause: 7}
  - name: Blob party
    reward: 40
    groups:
      - {enemy: blob, count: 12, interval: 12, tier: 2, burst: 4}
      - {enemy: zip, count: 15, interval: 3.5, tier: 2, burst: 5, delay: 14}
  # A `mix` is shuffled by the match's seed.
  - name: Under cover
    reward: 45
    groups:
      - {enemy: warden, count: 6, interval: 12, tier: 2, burst: 3}
      - {mix: {drip: 3, zip: 1}, count: 48, interval: 8, tier: 2, burst: 12}
  - name: Rolling stones
    reward: 45
    groups:
      - {enemy: boulder, count: 3, interval: 8.5, tier: 3}
      - {enemy: mite, count: 65, interval: 5, tier: 3, burst: 13, delay: 6}
  - name: All together
    reward: 50
    groups:
      - {mix: {drip: 4, zip: 2, helm: 1, blob: 1}, count: 60, interval: 9, tier: 2, burst: 15}
      - {enemy: wisp, count: 9, interval: 6, tier: 2, burst: 3, delay: 10}
  # At half health the King raises `royal_guard`, and the group with `when` answers.
  - name: The King
    start: clear
    groups:
      - {enemy: king, hp: 1.3}
      - {enemy: drip, count: 48, interval: 9, tier: 2, burst: 12}
      - {enemy: helm, count: 10, interval: 0.55, tier: 2, when: royal_guard}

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
    - {enemy: boulder, count: 4, interval: 4, tier: 3, from: 19, every: 3}
    - {enemy: king, tier: 3, from: 25, every: 10, growth: {count: 0, hp: 0.12}}
