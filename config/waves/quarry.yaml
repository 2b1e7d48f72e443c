# yaml-language-server: $schema=../schemas/waves.json
# Light slimes to throw into the pits, heavy ones that will not go, and a boss to slam.
version: 1
name: Quarry
first_countdown: 28
countdown: 11
waves:
  - name: Day shift
    reward: 20
    groups:
      - {enemy: drip, count: 27, burst: 9, interval: 6}
  - name: Runners
    reward: 25
    groups:
      - {enemy: zip, count: 21, burst: 7, interval: 5, delay: 3}
      - {enemy: drip, count: 12, burst: 6, interval: 8}
  - name: Loose gravel
    reward: 25
    groups:
      - {enemy: mite, count: 110, burst: 22, interval: 3.5, tier: 2, hp: 1.4}
  - name: Safety helmets
    reward: 30
    groups:
      - {enemy: helm, count: 20, burst: 5, interval: 4.5, hp: 1.7, formation: wall}
  - name: First cut
    reward: 30
    groups:
      - {enemy: boulder, count: 12, burst: 3, interval: 5, hp: 1.2}
  - name: Bats
    reward: 35
    groups:
      - {enemy: wisp, count: 15, burst: 5, interval: 6}
      - {enemy: drip, count: 24, burst: 8, interval: 6, tier: 2}
  - name: Blasting
    reward: 35
    groups:
      - {enemy: popper, count: 22, interval: 0.25, tier: 3, hp: 1.2, repeat: 2, pause: 4}
      - {enemy: blob, count: 4, burst: 2, interval: 10, tier: 3, hp: 1.2}
  - name: Foremen
    reward: 40
    groups:
      - {enemy: drip, count: 36, burst: 12, interval: 6, tier: 4, formation: ring, leader: anchor}
  - name: Tea break
    reward: 40
    groups:
      - {enemy: drip, count: 60, burst: 20, interval: 6, tier: 2, reward: 1.5}
  - name: Slate
    reward: 45
    groups:
      - {enemy: crust, count: 48, burst: 16, interval: 7, tier: 5, formation: wedge}
  - name: Miners
    reward: 45
    groups:
      - {enemy: mole, count: 45, burst: 15, interval: 6, tier: 4, hp: 1.7}
      - {enemy: sapper, count: 6, burst: 2, interval: 6, tier: 4, hp: 1.7}
  - name: Heavy plant
    reward: 50
    groups:
      - {enemy: boulder, count: 6, burst: 2, interval: 6, tier: 3, hp: 1.2}
      - {enemy: medic, count: 4, burst: 2, interval: 10, tier: 3, hp: 1.2}
      - {enemy: rubber, count: 15, burst: 5, interval: 6, tier: 3, hp: 1.2}
  - name: Night shift
    reward: 50
    groups:
      - {enemy: helm, count: 33, burst: 11, interval: 6, tier: 3, hp: 1.4, formation: ring, leader: warden}
      - {enemy: wisp, count: 15, burst: 5, interval: 6, tier: 2, hp: 1.4}
  - name: Landslide
    reward: 55
    groups:
      - {enemy: crust, count: 54, burst: 18, interval: 7, tier: 5, hp: 1.7, formation: wall}
      - {enemy: mole, count: 24, burst: 8, interval: 7, tier: 5, hp: 1.7, delay: 3}
      - {enemy: boulder, count: 4, burst: 2, interval: 10, tier: 4, hp: 1.7}
  - name: The old Carapace
    start: clear
    groups:
      - {enemy: carapace, tier: 4}
      - {enemy: drip, count: 45, burst: 15, interval: 9, tier: 5, delay: 4}
      - {enemy: rubber, count: 10, interval: 0.4, tier: 5, when: shell_guard}
