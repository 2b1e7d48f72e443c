# yaml-language-server: $schema=../schemas/waves.json
# The last level: nearly every slime, and all four bosses.
version: 1
name: Caldera
first_countdown: 40
countdown: 11
waves:
  - name: Embers
    reward: 20
    groups:
      - {enemy: drip, count: 32, burst: 8, interval: 4.5}
  - name: Sparks
    reward: 25
    groups:
      - {enemy: zip, count: 21, burst: 7, interval: 4.5, gate: A, delay: 3}
      - {enemy: drip, count: 21, burst: 7, interval: 6, gate: B}
  - name: Lava lamps
    reward: 25
    groups:
      - {enemy: blob, count: 12, burst: 3, interval: 4.5, hp: 0.8}
  - name: Forged
    reward: 30
    groups:
      - {enemy: helm, count: 24, burst: 6, interval: 4.5, formation: wedge}
  - name: Ash cloud
    reward: 30
    groups:
      - {enemy: wisp, count: 12, burst: 3, interval: 4.5}
      - {enemy: mite, count: 60, burst: 15, interval: 4, tier: 2}
  - name: Clinker
    reward: 35
    groups:
      - {enemy: crust, count: 40, burst: 10, interval: 4.5, tier: 2, hp: 1.4, formation: wall}
  - name: Pyroclasts
    reward: 35
    groups:
      - {enemy: popper, count: 48, burst: 12, interval: 4, tier: 2, hp: 1.4}
      - {enemy: sapper, count: 4, interval: 4, tier: 2, hp: 1.4}
  - name: Vents
    reward: 40
    groups:
      - {enemy: mole, count: 40, burst: 10, interval: 4.5, tier: 2}
  - name: The King in exile
    reward: 40
    groups:
      - {enemy: king, gate: A, hp: 0.8}
      - {enemy: drip, count: 40, burst: 10, interval: 5, tier: 2, gate: B}
      - {enemy: helm, count: 12, interval: 0.4, tier: 2, when: royal_guard}
  - name: Cooling off
    reward: 45
    groups:
      - {enemy: drip, count: 72, burst: 18, interval: 4.5, tier: 2, reward: 1.5}
  - name: Slag
    reward: 45
    groups:
      - {enemy: oozer, count: 8, burst: 2, interval: 4.5, tier: 2}
      - {enemy: limpet, count: 12, burst: 3, interval: 4.5}
      - {enemy: shade, count: 20, burst: 10, interval: 9, tier: 2}
  - name: Updraught
    reward: 50
    groups:
      - {enemy: balloon, count: 10, interval: 1.5}
      - {enemy: wisp, count: 12, burst: 3, interval: 4.5, tier: 2}
      - {enemy: rubber, count: 16, burst: 4, interval: 4.5, tier: 2}
  - name: The anvil
    reward: 50
    groups:
      - {enemy: helm, count: 40, burst: 10, interval: 5, tier: 3, hp: 1.2, formation: ring, leader: anchor}
  - name: Magmaw's supper
    reward: 55
    groups:
      - {enemy: magmaw, gate: B, hp: 0.7}
      - {enemy: drip, count: 45, burst: 15, interval: 6, tier: 3, hp: 1.7, gate: B}
      - {enemy: crust, count: 42, burst: 14, interval: 6, tier: 3, hp: 1.7, gate: A}
  - name: Eruption
    reward: 55
    groups:
      - {mix: {drip: 3, mole: 3, bead: 3, sapper: 1}, count: 88, burst: 22, interval: 4.5, tier: 3, hp: 1.7}
      - {enemy: crust, count: 32, burst: 16, interval: 9, tier: 4, hp: 1.7}
      - {enemy: boulder, count: 4, interval: 4, tier: 2, hp: 1.7}
  - name: The last court
    countdown: 25
    groups:
      - {enemy: queen, tier: 2, gate: A}
      - {enemy: carapace, tier: 2, gate: B, delay: 6}
      - {enemy: crust, count: 36, burst: 12, interval: 8, tier: 4}
      - {enemy: warden, count: 10, interval: 0.35, tier: 4, when: court}
