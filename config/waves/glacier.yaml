# yaml-language-server: $schema=../schemas/waves.json
# Fast slimes on fast ground. A `speed` factor makes a group faster still.
version: 1
name: Glacier
waves:
  - name: Thin ice
    reward: 20
    groups:
      - {enemy: drip, count: 19, interval: 0.8}
  - name: Skaters
    reward: 25
    groups:
      - {enemy: zip, count: 13, interval: 0.85, gate: A, delay: 4}
      - {enemy: drip, count: 13, interval: 1.2, gate: B}
  - name: Snowballs
    reward: 25
    groups:
      - {enemy: blob, count: 7, interval: 2.3}
  - name: Curling
    reward: 30
    groups:
      - {enemy: helm, count: 18, interval: 0.8}
  - name: Flurry
    reward: 30
    groups:
      - {enemy: mite, count: 70, interval: 2.3, tier: 3, burst: 10}
  - name: Northern lights
    reward: 35
    groups:
      - {enemy: wisp, count: 12, interval: 1.3, tier: 2}
      - {enemy: drip, count: 9, interval: 1.8, tier: 2}
  - name: Erratics
    reward: 35
    groups:
      - {enemy: boulder, count: 5, interval: 3.5, tier: 2}
  - name: Hailstones
    reward: 40
    groups:
      - {enemy: bead, count: 104, interval: 1.2, tier: 2, burst: 8}
  - name: Ice guard
    reward: 40
    groups:
      - {enemy: warden, count: 18, interval: 0.8, tier: 2}
      - {enemy: zip, count: 13, interval: 0.4, tier: 2, delay: 9}
  - name: Thaw
    reward: 40
    groups:
      - {enemy: drip, count: 38, interval: 0.4, tier: 3, reward: 1.5}
  - name: Bobsleigh
    reward: 45
    groups:
      - {enemy: helm, count: 17, interval: 0.75, tier: 3, gate: A, speed: 1.3}
      - {enemy: popper, count: 20, interval: 0.65, tier: 3, gate: B}
  - name: Mountain rescue
    reward: 45
    groups:
      - {enemy: oozer, count: 10, interval: 1.6, tier: 3}
      - {enemy: medic, count: 10, interval: 1.6, tier: 3}
  - name: Whiteout
    reward: 50
    groups:
      - {enemy: wisp, count: 40, interval: 0.35, tier: 3}
      - {enemy: mite, count: 65, interval: 0.19, tier: 3}
  - name: A royal visit
    reward: 50
    groups:
      - {enemy: king, tier: 2, gate: B}
      - {enemy: drip, count: 45, interval: 0.35, tier: 3, gate: A}
      - {enemy: helm, count: 12, interval: 0.45, tier: 3, when: royal_guard}
  - name: Moraine
    reward: 55
    groups:
      - {enemy: boulder, count: 13, interval: 1.2, tier: 3}
      - {enemy: warden, count: 9, interval: 1.5, tier: 3}
  - name: Downhill
    reward: 55
    groups:
      - {enemy: zip, count: 30, interval: 0.17, tier: 4, repeat: 2, pause: 5}
      - {enemy: bead, count: 50, interval: 0.29, tier: 4}
  - name: Avalanche
    reward: 55
    groups:
      - {mix: {drip: 3, blob: 1, helm: 2}, count: 54, interval: 1.9, tier: 4, burst: 6}
      - {enemy: wisp, count: 9, interval: 1, tier: 4, delay: 7}
  - name: The Queen in winter
    start: clear
    groups:
      - {enemy: queen, tier: 2, hp: 1.2, gate: A}
      - {enemy: boulder, count: 4, interval: 4.7, tier: 4, gate: B}
      - {enemy: helm, count: 15, interval: 1.3, tier: 4}
      - {enemy: zip, count: 19, interval: 0.28, tier: 4, when: court}
