# yaml-language-server: $schema=../schemas/waves.json
# Herds for a maze. Sappers jam towers that touch, and moles pass under the thickest fire.
version: 1
name: Old Pasture
first_countdown: 35
countdown: 11
waves:
  - name: Strays
    reward: 20
    groups:
      - {enemy: drip, count: 24, burst: 8, interval: 6}
  - name: The herd
    reward: 25
    groups:
      - {enemy: drip, count: 30, burst: 15, interval: 9}
      - {enemy: zip, count: 8, burst: 8, delay: 5}
  - name: Molehills
    reward: 25
    groups:
      - {enemy: mole, count: 18, burst: 6, interval: 6, hp: 1.4}
      - {enemy: drip, count: 12, burst: 6, interval: 8, hp: 1.4}
  - name: Ticks
    reward: 30
    groups:
      - {enemy: mite, count: 100, burst: 25, interval: 4, tier: 2, hp: 1.4}
  - name: Kites
    reward: 30
    groups:
      - {enemy: balloon, count: 9, burst: 3, interval: 5}
      - {enemy: drip, count: 20, burst: 10, interval: 9, hp: 1.4}
  - name: Rams
    reward: 35
    groups:
      - {enemy: helm, count: 21, burst: 7, interval: 6, hp: 1.7, formation: wedge}
  - name: Fence cutters
    reward: 35
    groups:
      - {enemy: drip, count: 33, burst: 11, interval: 6, tier: 2, hp: 1.7, formation: ring, leader: sapper}
  - name: Dry stone
    reward: 40
    groups:
      - {enemy: crust, count: 36, burst: 12, interval: 6, tier: 3, hp: 1.4, formation: wall}
  - name: Good grazing
    reward: 40
    groups:
      - {enemy: drip, count: 60, burst: 20, interval: 6, tier: 2, reward: 1.5}
  - name: Warren
    reward: 45
    groups:
      - {enemy: mole, count: 42, burst: 14, interval: 6, tier: 4, hp: 1.4}
  - name: Crows
    reward: 45
    groups:
      - {enemy: wisp, count: 12, burst: 4, interval: 6, tier: 2}
      - {enemy: blob, count: 12, burst: 4, interval: 6, tier: 3}
  - name: Oxen
    reward: 50
    groups:
      - {enemy: boulder, count: 6, burst: 2, interval: 6, tier: 2}
      - {enemy: medic, count: 6, burst: 2, interval: 6, tier: 2, delay: 1}
      - {enemy: mite, count: 75, burst: 25, interval: 5, tier: 4}
  - name: Rustlers
    reward: 50
    groups:
      - {enemy: shade, count: 36, burst: 12, interval: 6, tier: 5, hp: 1.2}
      - {enemy: sapper, count: 6, burst: 2, interval: 6, tier: 5, hp: 1.2}
  - name: The long wall
    reward: 55
    groups:
      - {enemy: crust, count: 54, burst: 18, interval: 7, tier: 5, formation: wall}
      - {enemy: wisp, count: 18, burst: 6, interval: 6, tier: 4}
  - name: Stampede
    groups:
      - {mix: {mole: 2, zip: 2, rubber: 1}, count: 66, burst: 22, interval: 6, tier: 5, hp: 1.4}
      - {enemy: sapper, count: 6, burst: 2, interval: 6, tier: 5, hp: 1.4}
      - {enemy: crust, count: 24, burst: 12, interval: 9, tier: 5, hp: 1.4, delay: 4}
