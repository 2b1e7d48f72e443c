# yaml-language-server: $schema=../schemas/waves.json
# Packs that part at each fork and meet again at the neck.
version: 1
name: Forks
waves:
  - name: Left or right
    reward: 20
    groups:
      - {enemy: drip, count: 13, interval: 1.2}
  - name: Scouts
    reward: 25
    groups:
      - {enemy: drip, count: 11, interval: 1.6}
      - {enemy: zip, count: 7, interval: 1, delay: 10}
  - name: Two by two
    reward: 25
    groups:
      - {enemy: blob, count: 4, interval: 8, burst: 2}
      - {enemy: drip, count: 8, interval: 2.3}
  - name: Undergrowth
    reward: 30
    groups:
      - {enemy: mite, count: 80, interval: 1.8, tier: 2, burst: 8}
  - name: Iron acorns
    reward: 30
    groups:
      - {enemy: helm, count: 8, interval: 2.4, tier: 2}
  - name: Fireflies
    reward: 35
    groups:
      - {enemy: wisp, count: 17, interval: 0.9}
      - {enemy: drip, count: 12, interval: 1.6}
  - name: Something oozes
    reward: 35
    groups:
      - {enemy: oozer, count: 4, interval: 5.3, tier: 2}
      - {enemy: drip, count: 10, interval: 1.8, tier: 2}
  # With `sequence` each group waits for the one above it.
  - name: One after another
    reward: 40
    sequence: true
    groups:
      - {enemy: helm, count: 5, interval: 1.5, tier: 2}
      - {enemy: zip, count: 11, interval: 0.4, tier: 2}
      - {enemy: blob, count: 4, interval: 2, tier: 2}
  - name: Quicksilver
    reward: 40
    groups:
      - {enemy: bead, count: 90, interval: 1.1, tier: 2, burst: 6}
  # A breather, with a `reward` factor on each kill.
  - name: A quiet glade
    reward: 40
    groups:
      - {enemy: drip, count: 55, interval: 0.3, tier: 2, reward: 1.5}
  - name: Forest wardens
    reward: 45
    groups:
      - {enemy: warden, count: 10, interval: 1.9, tier: 3}
      - {enemy: zip, count: 11, interval: 0.8, tier: 3, delay: 9}
  - name: Old stones
    reward: 45
    groups:
      - {enemy: boulder, count: 5, interval: 4.2, tier: 3}
      - {enemy: medic, count: 3, interval: 6, tier: 3, delay: 3}
  - name: Canopy
    reward: 50
    groups:
      - {enemy: wisp, count: 26, interval: 0.65, tier: 3}
      - {enemy: mite, count: 65, interval: 0.22, tier: 3}
  # The last helm raises a `signal`, and the zips wait for it.
  - name: Ambush
    reward: 50
    groups:
      - {enemy: helm, count: 20, interval: 0.75, tier: 3, signal: wall_is_up}
      - {enemy: zip, count: 32, interval: 0.13, tier: 3, when: wall_is_up}
  - name: Bramble
    reward: 55
    groups:
      - {enemy: oozer, count: 8, interval: 2.3, tier: 3}
      - {enemy: blob, count: 10, interval: 1.8, tier: 3}
      - {enemy: popper, count: 20, interval: 0.4, tier: 3, delay: 8}
  - name: Both barrels
    groups:
      - {mix: {drip: 3, helm: 1, warden: 1}, count: 55, interval: 0.35, tier: 3}
      - {enemy: boulder, count: 3, interval: 6, tier: 3, delay: 4}
      - {enemy: wisp, count: 9, interval: 1, tier: 3, delay: 12}
