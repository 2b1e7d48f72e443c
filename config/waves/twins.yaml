# yaml-language-server: $schema=../schemas/waves.json
# Beacons reward towers that stand close, and sappers punish those that touch.
version: 1
name: The Twins
first_countdown: 30
countdown: 11
waves:
  - name: Two of a kind
    reward: 20
    groups:
      - {enemy: drip, count: 32, burst: 8, interval: 4.5}
  - name: Echoes
    reward: 25
    groups:
      - {enemy: zip, count: 24, burst: 6, interval: 4.5, hp: 1.4}
      - {enemy: drip, count: 16, burst: 8, interval: 9, hp: 1.4}
  - name: Loose wires
    reward: 25
    groups:
      - {enemy: drip, count: 32, burst: 8, interval: 4.5, hp: 1.7, formation: wedge, leader: sapper}
  - name: Barnacles
    reward: 30
    groups:
      - {enemy: limpet, count: 40, burst: 10, interval: 4.5}
  - name: Dust
    reward: 30
    groups:
      - {enemy: mite, count: 120, burst: 30, interval: 4, tier: 2, hp: 1.7}
  - name: Glimmers
    reward: 35
    groups:
      - {enemy: shade, count: 56, burst: 14, interval: 4.5, tier: 2}
  - name: Quartz
    reward: 35
    groups:
      - {enemy: crust, count: 44, burst: 11, interval: 4.5, tier: 2, formation: wall}
  - name: A rich seam
    reward: 40
    groups:
      - {enemy: drip, count: 64, burst: 16, interval: 4.5, tier: 2, reward: 1.5}
  - name: Short circuit
    reward: 40
    groups:
      - {enemy: sapper, count: 12, burst: 3, interval: 4.5, tier: 2, hp: 1.7}
      - {enemy: helm, count: 28, burst: 7, interval: 4.5, tier: 2, hp: 1.7, formation: wedge}
  - name: Double vision
    reward: 45
    groups:
      - {enemy: blob, count: 16, burst: 4, interval: 4.5, tier: 2, hp: 1.4}
      - {enemy: shade, count: 24, burst: 6, interval: 4.5, tier: 2, hp: 1.4}
  - name: Deep shafts
    reward: 45
    groups:
      - {enemy: mole, count: 48, burst: 12, interval: 4.5, tier: 3}
  - name: Cave-in
    reward: 50
    groups:
      - {enemy: crust, count: 56, burst: 14, interval: 5, tier: 5, hp: 1.7, formation: wall}
      - {enemy: popper, count: 32, burst: 8, interval: 5, tier: 4, hp: 1.7}
  - name: Blackout
    groups:
      - {enemy: sapper, count: 16, burst: 4, interval: 5, tier: 4, hp: 1.4}
      - {enemy: drip, count: 56, burst: 14, interval: 5, tier: 5, hp: 1.4, formation: ring, leader: medic}
      - {enemy: crust, count: 28, burst: 14, interval: 9, tier: 5, hp: 1.4, delay: 4}
