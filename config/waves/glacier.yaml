# yaml-language-server: $schema=../schemas/waves.json
# Two roads at once. Rubber bowls a long way on ice.
version: 1
name: Glacier
first_countdown: 30
countdown: 11
waves:
  - name: First snow
    reward: 20
    groups:
      - {enemy: drip, count: 28, burst: 7, interval: 4}
  - name: Sledges
    reward: 25
    groups:
      - {enemy: zip, count: 20, burst: 10, interval: 6}
      - {enemy: drip, count: 16, burst: 8, interval: 8}
  - name: Snowballs
    reward: 25
    groups:
      - {enemy: blob, count: 8, burst: 2, interval: 4, hp: 0.8}
  - name: Hail
    reward: 30
    groups:
      - {enemy: mite, count: 100, burst: 25, interval: 4, tier: 2}
  - name: Curling
    reward: 30
    groups:
      - {enemy: rubber, count: 8, burst: 2, interval: 4, hp: 1.7}
      - {enemy: drip, count: 32, burst: 8, interval: 4, hp: 1.7, delay: 1}
  - name: Snow geese
    reward: 35
    groups:
      - {enemy: wisp, count: 48, burst: 8, interval: 3, tier: 2}
  - name: Pack ice
    reward: 35
    groups:
      - {enemy: crust, count: 40, burst: 10, interval: 5, tier: 2, hp: 1.4, formation: wall}
  - name: Whiteout
    reward: 40
    groups:
      - {enemy: shade, count: 40, burst: 10, interval: 4.5, tier: 3}
  - name: Thaw
    reward: 40
    groups:
      - {enemy: drip, count: 64, burst: 16, interval: 4.5, tier: 2, reward: 1.5}
  - name: Frozen in
    reward: 45
    groups:
      - {enemy: limpet, count: 12, burst: 3, interval: 4.5, hp: 1.4}
      - {enemy: helm, count: 16, burst: 8, interval: 9, tier: 2, hp: 1.4, formation: wedge}
  - name: Weather balloons
    reward: 45
    groups:
      - {enemy: balloon, count: 10, interval: 1.5, hp: 1.4}
      - {enemy: bead, count: 60, burst: 15, interval: 4.5, tier: 2, hp: 1.4}
  - name: Lemmings
    reward: 50
    groups:
      - {enemy: mole, count: 52, burst: 13, interval: 4.5, tier: 3}
      - {enemy: rubber, count: 12, burst: 3, interval: 4.5, tier: 3}
  - name: Icebergs
    reward: 50
    groups:
      - {enemy: boulder, count: 6, interval: 2.5, tier: 2, hp: 1.2}
      - {enemy: crust, count: 48, burst: 12, interval: 5, tier: 3, hp: 1.2, formation: wedge}
  - name: Avalanche
    reward: 55
    groups:
      - {mix: {drip: 3, zip: 2, mole: 2}, count: 80, burst: 20, interval: 4.5, tier: 4, hp: 1.4}
      - {enemy: crust, count: 28, burst: 14, interval: 9, tier: 4, hp: 1.4, delay: 3}
  - name: The Crystal Queen
    start: clear
    groups:
      - {enemy: queen, hp: 1.4, gate: A}
      - {enemy: crust, count: 42, burst: 14, interval: 8, tier: 4, hp: 1.4, gate: B}
      - {enemy: warden, count: 10, interval: 0.4, tier: 3, hp: 1.4, when: court}
