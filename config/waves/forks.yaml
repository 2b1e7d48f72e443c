# yaml-language-server: $schema=../schemas/waves.json
# Packs that part at each fork and meet again at the neck.
version: 1
name: Forks
waves:
  - name: Left or right
    reward: 20
    groups:
      - {enemy: drip, count: 15, interval: 1.1}
  - name: Scouts
    reward: 25
    groups:
      - {enemy: drip, count: 13, interval: 1.3}
      - {enemy: zip, count: 9, interval: 0.75, delay: 10}
  - name: Two by two
    reward: 25
    groups:
      - {enemy: blob, count: 4, interval: 8, burst: 2}
      - {enemy: drip, count: 9, interval: 2}
  - name: Undergrowth
    reward: 30
    groups:
      - {enemy: mite, count: 48, interval: 3.2, tier: 3, burst: 8}
  - name: Iron acorns
    reward: 30
    groups:
      - {enemy: helm, count: 9, interval: 2.1, tier: 2}
  - name: Fireflies
    reward: 35
    groups:
      - {enemy: wisp, count: 11, interval: 1.4, tier: 2}
      - {enemy: drip, count: 8, interval: 2.6, tier: 2}
  - name: Something oozes
    reward: 35
    groups:
      - {enemy: oozer, count: 5, interval: 4, tier: 2}
      - {enemy: drip, count: 12, interval: 1.5, tier: 2}
  # With `sequence` each group waits for the one above it.
  - name: One after another
    reward: 40
    sequence: true
    groups:
      - {enemy: helm, count: 6, interval: 1.2, tier: 2}
      - {enemy: zip, count: 15, interval: 0.29, tier: 2}
      - {enemy: blob, count: 5, interval: 1.5, tier: 2}
  - name: Quicksilver
    reward: 40
    groups:
      - {enemy: bead, count: 48, interval: 2.1, tier: 3, burst: 6}
  # A breather, with a `reward` factor on each kill.
  - name: A quiet glade
    reward: 40
    groups:
      - {enemy: drip, count: 34, interval: 0.5, tier: 3, reward: 1.5}
  - name: Forest wardens
    reward: 45
    groups:
      - {enemy: warden, count: 12, interval: 1.5, tier: 3}
      - {enemy: zip, count: 14, interval: 0.6, tier: 3, delay: 9}
  - name: Old stones
    reward: 45
    groups:
      - {enemy: boulder, count: 6, interval: 3.4, tier: 3}
      - {enemy: medic, count: 4, interval: 4, tier: 3, delay: 3}
      - {enemy: drip, count: 10, interval: 1.6, tier: 3}
  - name: Canopy
    reward: 50
    groups:
      - {enemy: wisp, count: 18, interval: 0.95, tier: 4}
      - {enemy: mite, count: 45, interval: 0.3, tier: 4}
  # The last helm raises a `signal`, and the zips wait for it.
  - name: Ambush
    reward: 50
    groups:
      - {enemy: helm, count: 14, interval: 1.1, tier: 4, signal: wall_is_up}
      - {enemy: zip, count: 22, interval: 0.19, tier: 4, when: wall_is_up}
  - name: Bramble
    reward: 55
    groups:
      - {enemy: oozer, count: 5, interval: 4, tier: 4}
      - {enemy: blob, count: 7, interval: 2.7, tier: 4}
      - {enemy: popper, count: 14, interval: 0.6, tier: 4, delay: 8}
  - name: Both barrels
    groups:
      - {mix: {drip: 3, helm: 1, warden: 1}, count: 70, interval: 0.29, tier: 3}
      - {enemy: boulder, count: 4, interval: 4, tier: 3, delay: 4}
      - {enemy: wisp, count: 13, interval: 0.65, tier: 3, delay: 12}
