# yaml-language-server: $schema=../schemas/waves.json
# Fast slimes on fast ground. A `speed` factor makes a group faster still.
version: 1
name: Glacier
waves:
  - name: Thin ice
    reward: 20
    groups:
      - {enemy: drip, count: 21, interval: 7, burst: 7}
  - name: Skaters
    reward: 25
    groups:
      - {enemy: zip, count: 15, interval: 5, burst: 5, gate: A, delay: 4}
      - {enemy: drip, count: 15, interval: 7, burst: 5, gate: B}
  - name: Snowballs
    reward: 25
    groups:
      - {enemy: blob, count: 9, interval: 7, burst: 3}
  - name: Curling
    reward: 30
    groups:
      - {enemy: helm, count: 24, interval: 7, burst: 8}
  - name: Flurry
    reward: 30
    groups:
      - {enemy: mite, count: 100, interval: 3.5, tier: 3, burst: 20}
  - name: Northern lights
    reward: 30
    groups:
      - {enemy: wisp, count: 24, interval: 7, tier: 2, burst: 8}
      - {enemy: drip, count: 18, interval: 7, tier: 2, burst: 6}
  - name: Erratics
    reward: 35
    groups:
      - {enemy: boulder, count: 6, interval: 12, tier: 2, burst: 3}
      - {enemy: drip, count: 24, interval: 6, tier: 2, burst: 8}
  - name: Hailstones
    reward: 35
    groups:
      - {enemy: bead, count: 130, interval: 3.5, tier: 2, burst: 26}
  - name: Ice guard
    reward: 40
    groups:
      - {enemy: warden, count: 15, interval: 7, tier: 3, burst: 5}
      - {enemy: zip, count: 11, interval: 0.5, tier: 3, delay: 9}
  - name: Thaw
    reward: 40
    groups:
      - {enemy: drip, count: 56, interval: 4.5, tier: 3, burst: 14, reward: 1.5}
  - name: Bobsleigh
    reward: 40
    groups:
      - {enemy: helm, count: 36, interval: 4, tier: 3, burst: 9, gate: A, speed: 1.3}
      - {enemy: popper, count: 44, interval: 4, tier: 3, burst: 11, gate: B}
  - name: Mountain rescue
    reward: 45
    groups:
      - {enemy: oozer, count: 9, interval: 7, tier: 4, burst: 3}
      - {enemy: medic, count: 9, interval: 7, tier: 4, burst: 3}
  - name: Whiteout
    reward: 45
    groups:
      - {enemy: wisp, count: 40, interval: 4.5, tier: 4, burst: 10}
      - {enemy: mite, count: 70, interval: 3, tier: 4, burst: 14}
  - name: A royal visit
    reward: 50
    groups:
      - {enemy: king, tier: 3, hp: 1.2, gate: B}
      - {enemy: drip, count: 48, interval: 5.5, tier: 4, burst: 12, gate: A}
      - {enemy: helm, count: 13, interval: 0.4, tier: 4, when: royal_guard}
  - name: Moraine
    reward: 50
    groups:
      - {enemy: boulder, count: 15, interval: 7.5, tier: 3, burst: 5}
      - {enemy: warden, count: 12, interval: 6, tier: 3, burst: 4}
  - name: Downhill
    reward: 50
    groups:
      - {enemy: zip, count: 30, interval: 0.17, tier: 5, repeat: 2, pause: 5}
      - {enemy: bead, count: 48, interval: 4.5, tier: 5, burst: 12}
  - name: Avalanche
    reward: 55
    groups:
      - {mix: {drip: 3, blob: 1, helm: 2}, count: 130, interval: 4, tier: 4, burst: 26}
      - {enemy: wisp, count: 21, interval: 4, tier: 4, burst: 7, delay: 7}
  - name: The Queen in winter
    start: clear
    groups:
      - {enemy: queen, tier: 4, hp: 0.8, gate: A}
      - {enemy: boulder, count: 4, interval: 12, tier: 5, burst: 2, gate: B}
      - {enemy: helm, count: 18, interval: 9, tier: 5, burst: 6}
      - {enemy: zip, count: 22, interval: 0.24, tier: 5, when: court}
      - {enemy: wisp, count: 4, interval: 0.6, tier: 5, hp: 7, speed: 1.9, delay: 20}  # her heralds
