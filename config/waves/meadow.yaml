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
      - {enemy: drip, count: 7, interval: 2.7}
  - name: A steady drip
    reward: 25
    groups:
      - {enemy: drip, count: 12, interval: 1.7}
  - name: Quick feet
    reward: 25
    groups:
      - {enemy: drip, count: 8, interval: 2.6}
      - {enemy: zip, count: 6, interval: 1.6, delay: 10}
  # One blob is seven bodies in all.
  - name: Pop goes the blob
    reward: 30
    groups:
      - {enemy: blob, count: 3, interval: 8}
      - {enemy: drip, count: 7, interval: 2.1, delay: 6}
  - name: Hard hats
    reward: 30
    groups:
      - {enemy: helm, count: 6, interval: 3.7}
      - {enemy: drip, count: 7, interval: 1.7, delay: 10}
  # `burst` sends ten at a time. `count` is still the total.
  - name: The swarm
    reward: 35
    groups:
      - {enemy: mite, count: 70, interval: 2.7, tier: 2, burst: 10}
  - name: Look up
    reward: 35
    groups:
      - {enemy: wisp, count: 8, interval: 2.4}
      - {enemy: drip, count: 16, interval: 1.4}
  # `tier` picks a row of `tiers` in rules.yaml: more hit points and more reward.
  - name: Bigger drips
    reward: 40
    groups:
      - {enemy: drip, count: 28, interval: 0.75, tier: 2}
  - name: House call
    reward: 40
    groups:
      - {enemy: helm, count: 13, interval: 1.5}
      - {enemy: medic, count: 4, interval: 4.1, delay: 3}
      - {enemy: drip, count: 19, interval: 1}
  # `repeat` runs the group again after a `pause`.
  - name: Fireworks
    reward: 40
    groups:
      - {enemy: popper, count: 19, interval: 0.35, tier: 2, repeat: 2, pause: 7}
  - name: Blob party
    reward: 45
    groups:
      - {enemy: blob, count: 10, interval: 2.3, tier: 2}
      - {enemy: zip, count: 12, interval: 0.55, tier: 2, delay: 14}
  # A `mix` is shuffled by the match's seed.
  - name: Under cover
    reward: 45
    groups:
      - {enemy: warden, count: 5, interval: 4.6, tier: 2}
      - {mix: {drip: 3, zip: 1}, count: 45, interval: 0.45, tier: 2}
  - name: Rolling stones
    reward: 50
    groups:
      - {enemy: boulder, count: 3, interval: 7.2, tier: 3}
      - {enemy: mite, count: 55, interval: 0.3, tier: 3, delay: 6}
  - name: All together
    reward: 50
    groups:
      - {mix: {drip: 4, zip: 2, helm: 1, blob: 1}, count: 55, interval: 0.4, tier: 2}
      - {enemy: wisp, count: 9, interval: 1.3, tier: 2, delay: 10}
  # At half health the King raises `royal_guard`, and the group with `when` answers.
  - name: The King
    start: clear
    groups:
      - {enemy: king, hp: 1.2}
      - {enemy: drip, count: 24, interval: 1, tier: 3}
      - {enemy: helm, count: 5, interval: 1, tier: 3, when: royal_guard}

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
