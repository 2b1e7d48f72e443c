# yaml-language-server: $schema=../schemas/waves.json
# Fast slimes on fast ground. A `speed` factor makes a group faster still.
version: 1
name: Glacier
waves:
  - name: Thin ice
    reward: 20
    groups:
      - {enemy: drip, count: 20, interval: 0.75}
  - name: Skaters
    reward: 25
    groups:
      - {enemy: zip, count: 14, interval: 0.75, gate: A, delay: 4}
      - {enemy: drip, count: 14, interval: 1.1, gate: B}
  - name: Snowballs
    reward: 25
    groups:
      - {enemy: blob, count: 8, interval: 2}
  - name: Curling
    reward: 30
    groups:
      - {enemy: helm, count: 10, interval: 1.6, tier: 2}
  - name: Flurry
    reward: 30
    groups:
      - {enemy: mite, count: 80, interval: 2, tier: 3, burst: 10}
  - name: Northern lights
    reward: 35
    groups:
      - {enemy: wisp, count: 14, interval: 1.1, tier: 2}
      - {enemy: drip, count: 10, interval: 1.6, tier: 2}
  - name: Erratics
    reward: 35
    groups:
      - {enemy: boulder, count: 4, interval: 4.7, tier: 2}
      - {enemy: drip, count: 16, interval: 0.8, tier: 2}
  - name: Hailstones
    reward: 40
    groups:
      - {enemy: bead, count: 96, interval: 1.3, tier: 2, burst: 8}
  - name: Ice guard
    reward: 40
    groups:
      - {enemy: warden, count: 11, interval: 1.4, tier: 3}
      - {enemy: zip, count: 8, interval: 0.7, tier: 3, delay: 9}
  - name: Thaw
    reward: 40
    groups:
      - {enemy: drip, count: 45, interval: 0.3, tier: 3, reward: 1.5}
  - name: Bobsleigh
    reward: 45
    groups:
      - {enemy: helm, count: 22, interval: 0.55, tier: 3, gate: A, speed: 1.3}
      - {enemy: popper, count: 26, interval: 0.5, tier: 3, gate: B}
  - name: Mountain rescue
    reward: 45
    groups:
      - {enemy: oozer, count: 6, interval: 2.8, tier: 4}
      - {enemy: medic, count: 6, interval: 2.8, tier: 4}
  - name: Whiteout
    reward: 50
    groups:
      - {enemy: wisp, count: 26, interval: 0.55, tier: 4}
      - {enemy: mite, count: 45, interval: 0.27, tier: 4}
  - name: A royal visit
    reward: 50
    groups:
      - {enemy: king, tier: 2, hp: 1.3, gate: B}
      - {enemy: drip, count: 28, interval: 0.6, tier: 4, gate: A}
      - {enemy: helm, count: 8, interval: 0.7, tier: 4, when: royal_guard}
  - name: Moraine
    reward: 55
    groups:
      - {enemy: boulder, count: 8, interval: 2.1, tier: 4}
      - {enemy: warden, count: 5, interval: 3, tier: 4}
  - name: Downhill
    reward: 55
    groups:
      - {enemy: zip, count: 34, interval: 0.15, tier: 4, repeat: 2, pause: 5}
      - {enemy: bead, count: 55, interval: 0.26, tier: 4}
  - name: Avalanche
    reward: 55
    groups:
      - {mix: {drip: 3, blob: 1, helm: 2}, count: 72, interval: 1.4, tier: 4, burst: 6}
      - {enemy: wisp, count: 12, interval: 0.75, tier: 4, delay: 7}
  - name: The Queen in winter
    start: clear
    groups:
      - {enemy: queen, tier: 3, hp: 0.8, gate: A}
      - {enemy: boulder, count: 5, interval: 3.5, tier: 4, gate: B}
      - {enemy: helm, count: 20, interval: 0.95, tier: 4}
      - {enemy: zip, count: 26, interval: 0.2, tier: 4, when: court}
