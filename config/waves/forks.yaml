# yaml-language-server: $schema=../schemas/waves.json
# Packs that part at the fork, and crusts that only a slam will break.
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
  - name: Bark
    reward: 25
    groups:
      - {enemy: crust, count: 12, burst: 6, interval: 9, formation: wall}
  - name: Twins
    reward: 30
    groups:
      - {enemy: blob, count: 4, burst: 2, interval: 10}
      - {enemy: drip, count: 12, burst: 6, interval: 9}
  - name: Undergrowth
    reward: 30
    groups:
      - {enemy: mite, count: 60, burst: 20, interval: 6}
  - name: Woodcutters
    reward: 35
    groups:
      - {enemy: helm, count: 8, burst: 4, interval: 9, formation: wedge}
      - {enemy: drip, count: 16, burst: 8, interval: 9, delay: 3}
  - name: Dead wood
    reward: 35
    groups:
      - {enemy: crust, count: 8, burst: 4, interval: 14, tier: 3, reward: 2}
  - name: Hares
    reward: 40
    groups:
      - {enemy: zip, count: 36, burst: 12, interval: 7, hp: 1.4}
  # A breather, with a `reward` factor on each kill.
  - name: A quiet glade
    reward: 40
    groups:
      - {enemy: drip, count: 54, burst: 18, interval: 6, reward: 1.5}
  # No tower gets through these in time. A slam takes a share of any HP, and spikes multiply it.
  - name: Old oaks
    reward: 45
    groups:
      - {enemy: crust, count: 8, burst: 4, interval: 14, tier: 5, reward: 2, formation: wall}
  # The last helm raises a `signal`, and the zips wait for it.
  - name: Ambush
    reward: 45
    groups:
      - {enemy: helm, count: 12, burst: 6, interval: 9, signal: wall_is_up}
      - {enemy: zip, count: 24, interval: 0.15, hp: 1.4, when: wall_is_up}
  # With `sequence` each group waits for the one above it.
  - name: One after another
    reward: 50
    sequence: true
    groups:
      - {enemy: mite, count: 40, burst: 20, interval: 3, tier: 3}
      - {enemy: blob, count: 6, interval: 0.5}
      - {enemy: drip, count: 24, burst: 12, interval: 6, tier: 2}
  - name: Both barrels
    groups:
      - {mix: {drip: 6, blob: 1}, count: 42, burst: 21, interval: 8, tier: 2}
      - {enemy: crust, count: 15, burst: 5, interval: 14, tier: 5, hp: 1.4, delay: 22}
