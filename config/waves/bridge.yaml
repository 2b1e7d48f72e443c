# yaml-language-server: $schema=../schemas/waves.json
# Dense crowds that queue at the plank, and limpets that cling until they are frozen.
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
      - {enemy: zip, count: 20, burst: 10, interval: 8}
      - {enemy: drip, count: 14, burst: 14, delay: 3}
  - name: Frogspawn
    reward: 25
    groups:
      - {enemy: blob, count: 6, burst: 3, interval: 8, hp: 1.4}
  - name: Midges
    reward: 30
    groups:
      - {enemy: mite, count: 120, burst: 40, interval: 5, tier: 2, hp: 1.7}
  - name: Barnacles
    reward: 30
    groups:
      - {enemy: limpet, count: 44, burst: 11, interval: 5, tier: 2}
  - name: Marsh lights
    reward: 35
    groups:
      - {enemy: wisp, count: 12, burst: 4, interval: 6, hp: 1.7}
      - {enemy: drip, count: 24, burst: 12, interval: 9, tier: 2, hp: 1.7}
  - name: Rush hour
    reward: 35
    groups:
      - {enemy: drip, count: 72, burst: 24, interval: 6, tier: 3, hp: 1.2}
  - name: Mud bricks
    reward: 40
    groups:
      - {enemy: crust, count: 40, burst: 20, interval: 10, tier: 3, hp: 1.4, formation: wall}
  - name: Low tide
    reward: 40
    groups:
      - {enemy: drip, count: 60, burst: 20, interval: 6, tier: 2, reward: 1.5}
  - name: Marsh gas
    reward: 45
    groups:
      - {enemy: popper, count: 48, burst: 16, interval: 6, tier: 4, hp: 1.4}
      - {enemy: oozer, count: 6, burst: 2, interval: 6, tier: 4, hp: 1.4}
  - name: Hangers-on
    reward: 45
    groups:
      - {enemy: limpet, count: 24, burst: 8, interval: 6, tier: 2, hp: 1.2}
      - {enemy: mole, count: 24, burst: 8, interval: 6, tier: 4, hp: 1.2, delay: 3}
  - name: The ferry
    reward: 50
    groups:
      - {enemy: helm, count: 33, burst: 11, interval: 7, tier: 4, hp: 1.7, formation: ring, leader: anchor}
  - name: Bog bodies
    reward: 50
    groups:
      - {enemy: crust, count: 54, burst: 18, interval: 7, tier: 5, hp: 2, formation: wall}
      - {enemy: rubber, count: 18, burst: 6, interval: 7, tier: 5}
  - name: Undertow
    reward: 55
    groups:
      - {enemy: mole, count: 45, burst: 15, interval: 6, tier: 5}
      - {enemy: sapper, count: 9, burst: 3, interval: 6, tier: 4}
      - {enemy: wisp, count: 21, burst: 7, interval: 6, tier: 4}
  - name: Magmaw's crossing
    start: clear
    groups:
      - {enemy: magmaw, tier: 2, hp: 1.4}
      - {enemy: drip, count: 48, burst: 16, interval: 8, tier: 4, hp: 1.4}
      - {enemy: crust, count: 36, burst: 18, interval: 12, tier: 4, hp: 1.4, delay: 6}
