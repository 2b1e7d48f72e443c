# yaml-language-server: $schema=../schemas/waves.json
# Rubber takes no slam, and the Carapace takes nothing else.
version: 1
name: Foundry
first_countdown: 28
countdown: 11
waves:
  - name: Clocking in
    reward: 20
    groups:
      - {enemy: drip, count: 30, burst: 10, interval: 6}
  - name: Rivets
    reward: 25
    groups:
      - {enemy: mite, count: 90, burst: 30, interval: 5, tier: 2, hp: 1.4}
  - name: Tyres
    reward: 25
    groups:
      - {enemy: rubber, count: 24, burst: 8, interval: 6, hp: 1.7}
  - name: Magnets
    reward: 30
    groups:
      - {enemy: limpet, count: 56, burst: 14, interval: 5, tier: 2}
  - name: Skittles
    reward: 30
    groups:
      - {enemy: drip, count: 45, burst: 15, interval: 6, tier: 2, hp: 1.2, formation: wedge, leader: rubber}
  - name: Ingots
    reward: 35
    groups:
      - {enemy: boulder, count: 12, burst: 4, interval: 6, tier: 2}
  - name: Sparks
    reward: 35
    groups:
      - {enemy: wisp, count: 24, burst: 6, interval: 5, hp: 1.4}
      - {enemy: zip, count: 30, burst: 10, interval: 6, tier: 2, hp: 1.4}
  - name: Pay day
    reward: 40
    groups:
      - {enemy: drip, count: 60, burst: 20, interval: 6, tier: 2, reward: 1.5}
  - name: Firebricks
    reward: 40
    groups:
      - {enemy: crust, count: 48, burst: 16, interval: 6, tier: 5, formation: wall}
  - name: Boiler room
    reward: 45
    groups:
      - {enemy: popper, count: 48, burst: 16, interval: 6, tier: 5}
      - {enemy: rubber, count: 18, burst: 6, interval: 6, tier: 4}
  - name: Pipework
    reward: 45
    groups:
      - {enemy: mole, count: 32, burst: 16, interval: 9, tier: 5, hp: 1.2}
      - {enemy: wisp, count: 32, burst: 4, interval: 2.5, tier: 2, hp: 1.2}
  - name: Overtime
    reward: 50
    groups:
      - {enemy: rubber, count: 30, burst: 10, interval: 6, tier: 4, hp: 1.7}
      - {enemy: crust, count: 42, burst: 14, interval: 6, tier: 5, hp: 1.7, formation: wedge, delay: 2}
  - name: Scrap
    reward: 50
    groups:
      - {enemy: mole, count: 42, burst: 14, interval: 6, tier: 5, hp: 1.7}
      - {enemy: boulder, count: 6, burst: 2, interval: 6, tier: 4, hp: 1.7}
  # Only slams get through its shell. At half health it raises `shell_guard`.
  - name: Carapace
    start: clear
    groups:
      - {enemy: carapace, tier: 4, hp: 1.4}
      - {enemy: drip, count: 45, burst: 15, interval: 9, tier: 5, hp: 2.8, delay: 6}
      - {enemy: rubber, count: 10, interval: 0.4, tier: 5, hp: 1.4, when: shell_guard}
