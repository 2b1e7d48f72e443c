# yaml-language-server: $schema=../schemas/waves.json
# Dense crowds that queue at the plank, and the boss of the first region.
version: 1
name: Long Bridge
first_countdown: 28
countdown: 11
waves:
  - name: Waders
    reward: 20
    groups:
      - {enemy: drip, count: 28, burst: 14, interval: 9}
  - name: Skaters
    reward: 25
    groups:
      - {enemy: zip, count: 20, burst: 10, interval: 8, hp: 1.4}
      - {enemy: drip, count: 14, burst: 14, hp: 1.4, delay: 3}
  - name: Frogspawn
    reward: 25
    groups:
      - {enemy: blob, count: 6, burst: 3, interval: 8, hp: 1.2}
  - name: The eel run
    reward: 30
    groups:
      - {enemy: zip, count: 81, burst: 27, interval: 14, tier: 4, hp: 1.2, reward: 0.5}
  - name: The ferry
    reward: 30
    groups:
      - {enemy: helm, count: 32, burst: 16, interval: 10, hp: 1.7, formation: wall}
  - name: Marsh lights
    reward: 35
    groups:
      - {enemy: wisp, count: 44, burst: 11, interval: 5}
      - {enemy: drip, count: 12, burst: 12, tier: 2}
  - name: Rush hour
    reward: 35
    groups:
      - {enemy: drip, count: 72, burst: 24, interval: 6, tier: 3, hp: 1.7}
  - name: Mud bricks
    reward: 40
    groups:
      - {enemy: crust, count: 40, burst: 20, interval: 10, tier: 3, hp: 1.7, formation: wall}
  - name: Low water
    reward: 40
    groups:
      - {enemy: drip, count: 60, burst: 20, interval: 6, tier: 2, reward: 1.5}
  - name: Midges
    reward: 45
    groups:
      - {enemy: mite, count: 150, burst: 50, interval: 12, tier: 5, hp: 2}
      - {enemy: blob, count: 6, burst: 2, interval: 6, tier: 3}
  - name: Water voles
    reward: 45
    groups:
      - {enemy: mole, count: 45, burst: 15, interval: 6, tier: 4, hp: 1.4}
  - name: Bog bodies
    reward: 50
    groups:
      - {enemy: crust, count: 54, burst: 18, interval: 7, tier: 5, hp: 2.4, formation: wall}
  - name: Undertow
    reward: 50
    groups:
      - {enemy: mole, count: 45, burst: 15, interval: 6, tier: 4, hp: 1.2}
      - {enemy: wisp, count: 21, burst: 7, interval: 6, tier: 2, hp: 1.2}
  - name: Magmaw's crossing
    start: clear
    groups:
      - {enemy: magmaw, tier: 2, hp: 1.2}
      - {enemy: drip, count: 48, burst: 16, interval: 8, tier: 5, hp: 1.2}
      - {enemy: crust, count: 36, burst: 18, interval: 12, tier: 5, hp: 1.2, delay: 6}
