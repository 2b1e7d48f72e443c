# yaml-language-server: $schema=../schemas/waves.json
# Packs that part at each fork and meet again at the neck.
version: 1
name: Forks
waves:
  - name: Left or right
    reward: 20
    groups:
      - {enemy: drip, count: 15, interval: 9, burst: 5}
  - name: Scouts
    reward: 25
    groups:
      - {enemy: drip, count: 12, interval: 9.5, burst: 4}
      - {enemy: zip, count: 9, interval: 0.75, delay: 10}
  - name: Twins
    reward: 25
    groups:
      - {enemy: blob, count: 4, interval: 14, burst: 2}
      - {enemy: drip, count: 9, interval: 9.5, burst: 3}
  - name: Undergrowth
    reward: 30
    groups:
      - {enemy: mite, count: 90, interval: 4.5, tier: 2, burst: 18}
  - name: Iron acorns
    reward: 30
    groups:
      - {enemy: helm, count: 21, interval: 10, burst: 7}
  - name: Fireflies
    reward: 30
    groups:
      - {enemy: wisp, count: 18, interval: 8, tier: 2, burst: 6}
      - {enemy: drip, count: 12, interval: 10.5, tier: 2, burst: 4}
  - name: Something oozes
    reward: 35
    groups:
      - {enemy: oozer, count: 9, interval: 9.5, tier: 2, burst: 3}
      - {enemy: drip, count: 18, interval: 9.5, tier: 2, burst: 6}
  # With `sequence` each group waits for the one above it.
  - name: One after another
    reward: 35
    sequence: true
    groups:
      - {enemy: helm, count: 9, interval: 0.75, tier: 2}
      - {enemy: zip, count: 20, interval: 0.21, tier: 2}
      - {enemy: blob, count: 7, interval: 1, tier: 2}
  - name: Quicksilver
    reward: 40
    groups:
      - {enemy: bead, count: 70, interval: 4.5, tier: 3, burst: 14}
  # A breather, with a `reward` factor on each kill.
  - name: A quiet glade
    reward: 40
    groups:
      - {enemy: drip, count: 85, interval: 4.5, tier: 2, burst: 17, reward: 1.5}
  - name: Forest wardens
    reward: 40
    groups:
      - {enemy: warden, count: 24, interval: 10, tier: 2, burst: 8}
      - {enemy: zip, count: 28, interval: 3, tier: 2, burst: 7, delay: 9}
  - name: Old stones
    reward: 45
    groups:
      - {enemy: boulder, count: 12, interval: 10, tier: 2, burst: 4}
      - {enemy: medic, count: 8, interval: 4.5, tier: 2, burst: 2, delay: 3}
      - {enemy: drip, count: 18, interval: 8, tier: 2, burst: 6}
  - name: Canopy
    reward: 45
    groups:
      - {enemy: wisp, count: 28, interval: 6.5, tier: 4, burst: 7}
      - {enemy: mite, count: 70, interval: 4, tier: 4, burst: 14}
  # The last helm raises a `signal`, and the zips wait for it.
  - name: Ambush
    reward: 50
    groups:
      - {enemy: helm, count: 24, interval: 5.5, tier: 4, burst: 6, signal: wall_is_up}
      - {enemy: zip, count: 38, interval: 0.11, tier: 4, when: wall_is_up}
  - name: Bramble
    reward: 50
    groups:
      - {enemy: oozer, count: 9, interval: 9.5, tier: 4, burst: 3}
      - {enemy: blob, count: 12, interval: 9.5, tier: 4, burst: 4}
      - {enemy: popper, count: 28, interval: 3, tier: 4, burst: 7, delay: 8}
  - name: Both barrels
    groups:
      - {mix: {drip: 3, helm: 1, warden: 1}, count: 115, interval: 6, tier: 3, burst: 23}
      - {enemy: boulder, count: 6, interval: 14, tier: 3, burst: 3, delay: 4}
      - {enemy: wisp, count: 21, interval: 4.5, tier: 3, burst: 7, delay: 12}
