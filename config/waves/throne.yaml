# yaml-language-server: $schema=../schemas/waves.json
# Gate B opens at wave 4 and gate C at wave 8. Wardens shield the Queen's court.
version: 1
name: The Throne
first_countdown: 30
countdown: 11
waves:
  - name: Footmen
    reward: 20
    groups:
      - {enemy: drip, count: 33, burst: 11, interval: 6, gate: A}
  - name: Heralds
    reward: 25
    groups:
      - {enemy: zip, count: 27, burst: 9, interval: 6, hp: 1.4, gate: A}
      - {enemy: drip, count: 12, burst: 6, interval: 8, hp: 1.4, gate: A, delay: 3}
  - name: The guard
    reward: 25
    groups:
      - {enemy: drip, count: 30, burst: 10, interval: 6, hp: 1.7, gate: A, formation: ring, leader: warden}
  - name: The east gate
    reward: 30
    groups:
      - {enemy: drip, count: 36, burst: 12, interval: 6, tier: 2, gate: B}
      - {enemy: blob, count: 6, burst: 2, interval: 6, tier: 2, gate: A}
  - name: Lanterns
    reward: 30
    groups:
      - {enemy: balloon, count: 24, burst: 8, interval: 6, gate: A, hp: 0.6}
  - name: Statues
    reward: 35
    groups:
      - {enemy: helm, count: 8, burst: 4, interval: 8, hp: 1.2, gate: A}
      - {enemy: crust, count: 30, burst: 10, interval: 6, tier: 2, hp: 1.2, gate: B, formation: wall}
  - name: Courtiers
    reward: 35
    groups:
      - {enemy: helm, count: 14, burst: 7, interval: 9, hp: 0.7, gate: B, formation: ring, leader: warden}
      - {enemy: limpet, count: 24, burst: 6, interval: 6, hp: 0.7, gate: A}
  - name: The south gate
    reward: 40
    groups:
      - {enemy: drip, count: 72, burst: 12, interval: 3, tier: 2, reward: 1.5}
  - name: Jesters
    reward: 40
    groups:
      - {enemy: rubber, count: 18, burst: 6, interval: 6, tier: 3}
      - {enemy: popper, count: 42, burst: 14, interval: 6, tier: 3, delay: 2}
  - name: Spies
    reward: 45
    groups:
      - {enemy: shade, count: 24, burst: 8, interval: 6}
      - {enemy: mole, count: 30, burst: 10, interval: 6, tier: 2, delay: 3}
  - name: The treasury
    reward: 45
    groups:
      - {enemy: bead, count: 75, burst: 25, interval: 6, tier: 3}
      - {enemy: oozer, count: 9, burst: 3, interval: 6, tier: 2}
  - name: Marble
    reward: 50
    groups:
      - {enemy: crust, count: 60, burst: 10, interval: 3.5, tier: 3, hp: 1.7, formation: wall}
  - name: The household
    reward: 50
    groups:
      - {enemy: helm, count: 30, burst: 10, interval: 6, tier: 2, formation: ring, leader: anchor}
      - {enemy: warden, count: 9, burst: 3, interval: 6, tier: 2}
      - {enemy: sapper, count: 6, burst: 2, interval: 6, tier: 2}
  - name: The King's last stand
    reward: 55
    groups:
      - {enemy: king, gate: A, hp: 0.5}
      - {enemy: crust, count: 42, burst: 14, interval: 7, tier: 3, hp: 1.2, formation: wedge}
      - {enemy: drip, count: 15, interval: 0.3, tier: 3, hp: 1.2, when: royal_guard}
  - name: The Crystal Queen
    start: clear
    groups:
      - {enemy: queen, hp: 0.7, gate: A}
      - {enemy: crust, count: 42, burst: 14, interval: 8, tier: 3, hp: 1.4, gate: B}
      - {enemy: drip, count: 42, burst: 14, interval: 8, tier: 3, hp: 1.4, gate: C}
      - {enemy: warden, count: 10, interval: 0.4, tier: 2, hp: 1.4, when: court}
