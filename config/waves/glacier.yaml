# yaml-language-server: $schema=../schemas/waves.json
# Two roads at once, and limpets that cling until they are frozen.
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
      - {enemy: zip, count: 20, burst: 10, interval: 6, hp: 1.4}
      - {enemy: drip, count: 16, burst: 8, interval: 8, hp: 1.4}
  - name: Snow geese
    reward: 25
    groups:
      - {enemy: wisp, count: 32, burst: 4, interval: 2.5, reward: 0.8}
  - name: Hail
    reward: 30
    groups:
      - {enemy: mite, count: 100, burst: 25, interval: 4, tier: 2}
  - name: Frozen in
    reward: 30
    groups:
      - {enemy: limpet, count: 32, burst: 8, interval: 4.5}
  - name: Snowballs
    reward: 35
    groups:
      - {enemy: blob, count: 12, burst: 4, interval: 4, hp: 1.2}
  - name: Pack ice
    reward: 35
    groups:
      - {enemy: crust, count: 40, burst: 10, interval: 5, tier: 2, formation: wall}
  - name: Curling
    reward: 40
    groups:
      - {enemy: helm, count: 24, burst: 6, interval: 4.5, tier: 2, hp: 1.2, formation: wedge}
  - name: Thaw
    reward: 40
    groups:
      - {enemy: drip, count: 64, burst: 16, interval: 4.5, tier: 2, reward: 1.5}
  - name: Icicles
    reward: 45
    groups:
      - {enemy: limpet, count: 32, burst: 8, interval: 4.5, tier: 2}
      - {enemy: zip, count: 20, burst: 10, interval: 9, tier: 3}
  - name: Lemmings
    reward: 45
    groups:
      - {enemy: mole, count: 52, burst: 13, interval: 4.5, tier: 2}
  - name: Icebergs
    reward: 50
    groups:
      - {enemy: boulder, count: 2, interval: 2.5, hp: 1.4}
      - {enemy: crust, count: 48, burst: 12, interval: 5, tier: 3, hp: 1.4, formation: wedge}
  - name: Avalanche
    groups:
      - {mix: {drip: 3, zip: 2, limpet: 1}, count: 80, burst: 20, interval: 4.5, tier: 3, hp: 1.4}
      - {enemy: crust, count: 28, burst: 14, interval: 9, tier: 3, hp: 1.4, delay: 3}
