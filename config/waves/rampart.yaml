# yaml-language-server: $schema=../schemas/waves.json
# Beads merge and oozers shed. The walls give way at waves 6 and 10.
version: 1
name: Rampart
first_countdown: 30
countdown: 11
waves:
  - name: Pickets
    reward: 20
    groups:
      - {enemy: drip, count: 33, burst: 11, interval: 6}
  - name: Outriders
    reward: 25
    groups:
      - {enemy: zip, count: 27, burst: 9, interval: 6, hp: 1.4}
      - {enemy: drip, count: 12, burst: 6, interval: 8, hp: 1.4, delay: 3}
  - name: Quicksilver
    reward: 25
    groups:
      - {enemy: bead, count: 72, burst: 24, interval: 6, hp: 1.7}
  - name: Siege engines
    reward: 30
    groups:
      - {enemy: oozer, count: 12, burst: 4, interval: 6, hp: 0.8}
  - name: Battering rams
    reward: 30
    groups:
      - {enemy: boulder, count: 9, burst: 3, interval: 7, hp: 0.7}
  - name: The first breach
    reward: 35
    groups:
      - {enemy: helm, count: 30, burst: 10, interval: 6, hp: 1.4, formation: wedge}
  - name: Spies
    reward: 35
    groups:
      - {enemy: shade, count: 56, burst: 14, interval: 5, tier: 2}
  - name: Masons
    reward: 40
    groups:
      - {enemy: crust, count: 45, burst: 15, interval: 6, tier: 3, formation: wall, reward: 1.5}
  - name: Undermining
    reward: 40
    groups:
      - {enemy: mole, count: 45, burst: 15, interval: 6, tier: 2, hp: 1.7}
      - {enemy: sapper, count: 6, burst: 2, interval: 6, hp: 1.7}
  - name: The second breach
    reward: 45
    groups:
      - {enemy: oozer, count: 12, burst: 4, interval: 6, tier: 2, hp: 1.4}
      - {enemy: bead, count: 60, burst: 20, interval: 6, tier: 3, hp: 1.4}
  - name: Field hospital
    reward: 45
    groups:
      - {enemy: boulder, count: 6, burst: 2, interval: 6, tier: 2}
      - {enemy: rubber, count: 18, burst: 6, interval: 6, tier: 2}
      - {enemy: medic, count: 6, burst: 2, interval: 6, tier: 2, delay: 1}
  - name: Night raid
    reward: 50
    groups:
      - {enemy: mole, count: 54, burst: 18, interval: 6, tier: 5, hp: 1.2}
      - {enemy: shade, count: 24, burst: 8, interval: 6, hp: 1.4}
  - name: The last assault
    groups:
      - {enemy: crust, count: 54, burst: 18, interval: 7, tier: 5, formation: wall}
      - {enemy: bead, count: 60, burst: 20, interval: 7, tier: 4, delay: 3}
      - {enemy: oozer, count: 9, burst: 3, interval: 7, tier: 4}
