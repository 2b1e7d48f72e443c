# yaml-language-server: $schema=../schemas/waves.json
# The last level: every slime, and all three bosses.
version: 1
name: Caldera
first_countdown: 40
countdown: 13
waves:
  - name: Embers
    reward: 20
    groups:
      - {enemy: drip, count: 26, interval: 0.55}
  - name: Sparks
    reward: 25
    groups:
      - {enemy: zip, count: 18, interval: 0.55, gate: A, delay: 5}
      - {enemy: drip, count: 18, interval: 0.8, gate: B}
  - name: Lava lamps
    reward: 25
    groups:
      - {enemy: blob, count: 10, interval: 1.6}
  - name: Forged
    reward: 30
    groups:
      - {enemy: helm, count: 12, interval: 1.3, tier: 2}
  - name: Ash cloud
    reward: 30
    groups:
      - {enemy: wisp, count: 14, interval: 1.1, tier: 2}
      - {enemy: mite, count: 34, interval: 0.35, tier: 2}
  - name: Basalt
    reward: 35
    groups:
      - {enemy: boulder, count: 5, interval: 3.5, tier: 2}
  - name: Pyroclasts
    reward: 35
    groups:
      - {enemy: popper, count: 48, interval: 2.4, tier: 2, burst: 8}
      - {enemy: helm, count: 8, interval: 1.7, tier: 2}
  - name: Molten silver
    reward: 40
    groups:
      - {enemy: bead, count: 72, interval: 1.8, tier: 3, burst: 8}
  - name: Fire watch
    reward: 40
    groups:
      - {enemy: warden, count: 13, interval: 1.2, tier: 3}
  - name: The King in exile
    reward: 40
    groups:
      - {enemy: king, gate: A}
      - {enemy: drip, count: 45, interval: 0.35, tier: 2, gate: B}
      - {enemy: helm, count: 12, interval: 0.45, tier: 2, when: royal_guard}
  - name: Cooling off
    reward: 45
    groups:
      - {enemy: drip, count: 60, interval: 0.24, tier: 3, reward: 1.5}
  - name: Slag
    reward: 45
    groups:
      - {enemy: oozer, count: 15, interval: 1, tier: 3}
      - {enemy: medic, count: 9, interval: 1.5, tier: 3}
  - name: Updraught
    reward: 50
    groups:
      - {enemy: wisp, count: 32, interval: 2, tier: 4, burst: 4}
  - name: The anvil
    reward: 50
    groups:
      - {enemy: helm, count: 28, interval: 0.5, tier: 4}
      - {enemy: medic, count: 4, interval: 4, tier: 4}
  - name: Magmaw's supper
    reward: 55
    groups:
      - {enemy: magmaw, tier: 2, hp: 0.8, gate: B}
      - {enemy: drip, count: 38, interval: 0.5, tier: 4, gate: B}
      - {enemy: bead, count: 38, interval: 0.4, tier: 4, gate: A}
  - name: Obsidian
    reward: 55
    groups:
      - {enemy: boulder, count: 9, interval: 1.8, tier: 4}
      - {enemy: warden, count: 8, interval: 1.7, tier: 4}
  - name: Cinders
    reward: 55
    groups:
      - {enemy: mite, count: 150, interval: 0.95, tier: 5, burst: 10}
      - {enemy: zip, count: 36, interval: 0.29, tier: 5, delay: 4}
  - name: Boiling over
    reward: 60
    groups:
      - {enemy: blob, count: 12, interval: 1.3, tier: 5}
      - {enemy: popper, count: 15, interval: 0.7, tier: 5}
      - {enemy: wisp, count: 11, interval: 0.9, tier: 5, delay: 5}
  - name: Eruption
    reward: 60
    groups:
      - {mix: {drip: 3, helm: 2, warden: 1, bead: 3}, count: 108, interval: 0.9, tier: 4, burst: 6}
      - {enemy: boulder, count: 5, interval: 3, tier: 4}
  - name: The last court
    start: clear
    groups:
      - {enemy: queen, tier: 2, hp: 1.3, gate: A}
      - {enemy: magmaw, tier: 2, hp: 1.3, gate: B, delay: 8}
      - {enemy: helm, count: 19, interval: 1, tier: 4}
      - {enemy: blob, count: 9, interval: 2.2, tier: 4}
      - {enemy: warden, count: 9, interval: 0.6, tier: 4, when: court}
