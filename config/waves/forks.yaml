# yaml-language-server: $schema=../schemas/waves.json
# Packs that part at the fork, with slimes that bounce and slimes that hide.
version: 1
name: Forks
first_countdown: 25
countdown: 11
waves:
  - name: Left or right
    reward: 20
    groups:
      - {enemy: drip, count: 20, burst: 10, interval: 9}
  - name: Scouts
    reward: 25
    groups:
      - {enemy: drip, count: 16, burst: 8, interval: 9}
      - {enemy: zip, count: 10, delay: 6, formation: wedge}
  - name: Twins
    reward: 25
    groups:
      - {enemy: blob, count: 4, burst: 2, interval: 10}
      - {enemy: drip, count: 12, burst: 6, interval: 9}
  - name: Undergrowth
    reward: 30
    groups:
      - {enemy: mite, count: 60, burst: 20, interval: 6}
  - name: Bouncers
    reward: 30
    groups:
      - {enemy: rubber, count: 6, burst: 2, interval: 6}
      - {enemy: drip, count: 24, burst: 8, interval: 6, delay: 1}
  - name: Fireflies
    reward: 35
    groups:
      - {enemy: wisp, count: 9, burst: 3, interval: 6}
      - {enemy: drip, count: 20, burst: 10, interval: 10}
  - name: Something oozes
    reward: 35
    groups:
      - {enemy: oozer, count: 4, burst: 2, interval: 9}
      - {enemy: drip, count: 24, burst: 12, interval: 10}
  - name: Who goes there
    reward: 40
    groups:
      - {enemy: shade, count: 14, burst: 7, interval: 10}
      - {enemy: drip, count: 14, burst: 7, interval: 10, tier: 2, delay: 4}
  - name: Quicksilver
    reward: 40
    groups:
      - {enemy: bead, count: 60, burst: 20, interval: 6}
  # A breather, with a `reward` factor on each kill.
  - name: A quiet glade
    reward: 45
    groups:
      - {enemy: drip, count: 54, burst: 18, interval: 6, reward: 1.5}
  - name: Bark
    reward: 45
    groups:
      - {enemy: crust, count: 30, burst: 10, interval: 9, tier: 2, formation: wall, abreast: 6}
  - name: Forest wardens
    reward: 50
    groups:
      - {enemy: drip, count: 36, burst: 12, interval: 7, tier: 2, formation: ring, leader: warden}
      - {enemy: zip, count: 20, burst: 10, interval: 5, tier: 2, delay: 5}
  # The last helm raises a `signal`, and the shades wait for it.
  - name: Ambush
    reward: 50
    groups:
      - {enemy: helm, count: 18, burst: 6, interval: 5, tier: 2, signal: wall_is_up}
      - {enemy: shade, count: 24, interval: 0.15, tier: 2, when: wall_is_up}
  # With `sequence` each group waits for the one above it.
  - name: One after another
    reward: 55
    sequence: true
    groups:
      - {enemy: rubber, count: 10, interval: 0.4, hp: 1.7}
      - {enemy: crust, count: 24, burst: 12, interval: 6, tier: 2, hp: 1.7}
      - {enemy: blob, count: 6, interval: 0.5, hp: 0.8}
  - name: Both barrels
    groups:
      - {mix: {drip: 3, crust: 3, rubber: 1}, count: 72, burst: 24, interval: 9, tier: 2, hp: 1.4}
      - {enemy: boulder, count: 2, interval: 10, hp: 1.4, delay: 3}
      - {enemy: wisp, count: 9, burst: 3, interval: 5, hp: 0.7, delay: 6}
