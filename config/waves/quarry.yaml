# yaml-language-server: $schema=../schemas/waves.json
# Light slimes to throw into the pits, and boulders that only acid wears down.
version: 1
name: Quarry
first_countdown: 28
countdown: 11
waves:
  - name: Day shift
    reward: 20
    groups:
      - {enemy: drip, count: 27, burst: 9, interval: 6}
  - name: Runners
    reward: 25
    groups:
      - {enemy: zip, count: 21, burst: 7, interval: 5, hp: 1.4, delay: 3}
      - {enemy: drip, count: 12, burst: 6, interval: 8, hp: 1.4}
  - name: Bats
    reward: 25
    groups:
      - {enemy: wisp, count: 32, burst: 4, interval: 2.5, hp: 0.7, reward: 0.8}
  - name: First cut
    reward: 30
    groups:
      - {enemy: boulder, count: 12, burst: 4, interval: 5}
  - name: Safety helmets
    reward: 30
    groups:
      - {enemy: helm, count: 20, burst: 5, interval: 4.5, tier: 2, hp: 1.2, formation: wall}
  - name: Loose gravel
    reward: 35
    groups:
      - {enemy: mite, count: 110, burst: 22, interval: 3.5, tier: 3, hp: 1.4}
  - name: Rubble
    reward: 35
    groups:
      - {enemy: blob, count: 12, burst: 4, interval: 6, tier: 3, hp: 1.4}
  - name: Foremen
    reward: 40
    groups:
      - {enemy: drip, count: 36, burst: 12, interval: 6, tier: 4, hp: 1.7, formation: ring, leader: helm}
  - name: Tea break
    reward: 40
    groups:
      - {enemy: drip, count: 60, burst: 20, interval: 6, tier: 2, reward: 1.5}
  - name: Slate
    reward: 45
    groups:
      - {enemy: crust, count: 48, burst: 16, interval: 7, tier: 5, formation: wedge}
  - name: Miners
    reward: 45
    groups:
      - {enemy: mole, count: 45, burst: 15, interval: 6, tier: 5}
  - name: Heavy plant
    reward: 50
    groups:
      - {enemy: boulder, count: 12, burst: 4, interval: 6, tier: 3}
      - {enemy: zip, count: 30, burst: 10, interval: 6, tier: 4}
  - name: Night shift
    reward: 50
    groups:
      - {enemy: helm, count: 33, burst: 11, interval: 6, tier: 4, formation: wall}
      - {enemy: wisp, count: 15, burst: 5, interval: 6, tier: 3}
  - name: Landslide
    groups:
      - {enemy: crust, count: 54, burst: 18, interval: 7, tier: 5, hp: 1.2, formation: wall}
      - {enemy: mole, count: 24, burst: 8, interval: 7, tier: 5, hp: 1.2, delay: 3}
      - {enemy: boulder, count: 6, burst: 3, interval: 10, tier: 4, hp: 1.2}
