# yaml-language-server: $schema=../schemas/waves.json
# Herds for two mazes, moles that pass under the thickest fire, and wisps that pass over the walls.
version: 1
name: Old Pasture
first_countdown: 70  # Time to lay out a first maze.
countdown: 11
waves:
  - name: Strays
    reward: 20
    groups:
      - {enemy: drip, count: 24, burst: 6, interval: 4.5}
  - name: The herd
    reward: 25
    groups:
      - {enemy: drip, count: 32, burst: 8, interval: 4.5, hp: 1.4}
      - {enemy: wisp, count: 4, interval: 3, delay: 5}
  - name: Molehills
    reward: 25
    groups:
      - {enemy: mole, count: 20, burst: 5, interval: 4.5, hp: 1.7}
  - name: Ticks
    reward: 30
    groups:
      - {enemy: mite, count: 100, burst: 25, interval: 4, tier: 3}
  - name: Crows
    reward: 30
    groups:
      - {enemy: wisp, count: 20, burst: 4, interval: 4.5}
  - name: Rams
    reward: 35
    groups:
      - {enemy: helm, count: 24, burst: 6, interval: 4.5, tier: 2, hp: 1.4, formation: wedge}
  - name: Burrows
    reward: 35
    groups:
      - {enemy: mole, count: 24, burst: 6, interval: 4.5, tier: 3, hp: 1.7}
      - {enemy: drip, count: 20, burst: 10, interval: 9, tier: 3, hp: 1.7}
  - name: Dry stone
    reward: 40
    groups:
      - {enemy: crust, count: 40, burst: 10, interval: 4.5, tier: 3, hp: 1.7, formation: wall}
  - name: Good grazing
    reward: 40
    groups:
      - {enemy: drip, count: 48, burst: 12, interval: 4.5, tier: 2, reward: 1.5}
      - {enemy: wisp, count: 24, burst: 6, interval: 4.5, hp: 1.4}
  - name: Warren
    reward: 45
    groups:
      - {enemy: mole, count: 44, burst: 11, interval: 4.5, tier: 5}
  - name: Lambing
    reward: 45
    groups:
      - {enemy: blob, count: 16, burst: 4, interval: 4.5, tier: 4, hp: 1.2}
      - {enemy: mite, count: 60, burst: 15, interval: 4.5, tier: 5, hp: 1.2}
  - name: The long wall
    reward: 50
    groups:
      - {enemy: crust, count: 56, burst: 14, interval: 5, tier: 5, hp: 1.2, formation: wall}
  - name: Stampede
    groups:
      - {mix: {mole: 2, zip: 2, helm: 1}, count: 72, burst: 18, interval: 4.5, tier: 5, hp: 1.4}
      - {enemy: crust, count: 24, burst: 12, interval: 9, tier: 5, hp: 2.8, delay: 4}
