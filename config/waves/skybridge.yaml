# yaml-language-server: $schema=../schemas/waves.json
# The wind would clear the bridges, but anchors hold their packs and medics mend them.
version: 1
name: Skybridge
first_countdown: 30
countdown: 11
waves:
  - name: Head for heights
    reward: 20
    groups:
      - {enemy: drip, count: 40, burst: 10, interval: 4.5}
  - name: Tightrope
    reward: 25
    groups:
      - {enemy: zip, count: 24, burst: 6, interval: 4.5, hp: 1.4}
      - {enemy: drip, count: 16, burst: 8, interval: 9, hp: 1.4}
  - name: Dead weight
    reward: 25
    groups:
      - {enemy: drip, count: 36, burst: 9, interval: 4.5, hp: 1.7, formation: ring, leader: anchor}
  - name: Airships
    reward: 30
    groups:
      - {enemy: balloon, count: 20, burst: 5, interval: 4.5}
  - name: House call
    reward: 30
    groups:
      - {enemy: helm, count: 24, burst: 6, interval: 4.5, tier: 2, hp: 1.2, formation: ring, leader: medic}
  - name: Cloud cover
    reward: 35
    groups:
      - {enemy: shade, count: 40, burst: 10, interval: 4.5}
  - name: Roof tiles
    reward: 35
    groups:
      - {enemy: crust, count: 48, burst: 12, interval: 4.5, tier: 3, hp: 1.4, formation: wall}
  - name: Fair weather
    reward: 40
    groups:
      - {enemy: drip, count: 64, burst: 16, interval: 4.5, tier: 2, reward: 1.5}
  - name: Roped together
    reward: 40
    groups:
      - {enemy: drip, count: 48, burst: 12, interval: 4.5, tier: 3, hp: 1.4, formation: ring, leader: anchor}
      - {enemy: medic, count: 8, burst: 2, interval: 4.5, tier: 2, hp: 1.4}
  - name: Thistledown
    reward: 45
    groups:
      - {enemy: mite, count: 120, burst: 30, interval: 4, tier: 3, hp: 1.4}
      - {enemy: wisp, count: 12, burst: 3, interval: 4.5, hp: 1.4}
  - name: Ballast
    reward: 45
    groups:
      - {enemy: boulder, count: 4, burst: 1, interval: 4.5, hp: 1.7}
      - {enemy: rubber, count: 20, burst: 5, interval: 4.5, hp: 1.7}
  - name: Squall
    reward: 50
    groups:
      - {enemy: crust, count: 56, burst: 14, interval: 5, tier: 5, hp: 1.4, formation: wedge}
  - name: The crossing
    groups:
      - {enemy: helm, count: 40, burst: 10, interval: 5, tier: 3, hp: 1.2, formation: ring, leader: anchor}
      - {enemy: medic, count: 8, burst: 2, interval: 5, tier: 3, hp: 1.2}
      - {enemy: crust, count: 32, burst: 16, interval: 9, tier: 4, hp: 1.2, delay: 5}
