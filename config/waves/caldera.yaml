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
      - {enemy: drip, count: 32, interval: 0.45}
  - name: Sparks
    reward: 25
    groups:
      - {enemy: zip, count: 12, interval: 0.8, tier: 2, gate: A, delay: 5}
      - {enemy: drip, count: 12, interval: 1.3, tier: 2, gate: B}
  - name: Lava lamps
    reward: 25
    groups:
      - {enemy: blob, count: 6, interval: 2.8, tier: 2}
  - name: Forged
    reward: 30
    groups:
      - {enemy: helm, count: 15, interval: 1, tier: 2}
  - name: Ash cloud
    reward: 30
    groups:
      - {enemy: wisp, count: 17, interval: 0.9, tier: 2}
      - {enemy: mite, count: 40, interval: 0.3, tier: 2}
  - name: Basalt
    reward: 35
    groups:
      - {enemy: boulder, count: 6, interval: 2.8, tier: 2}
      - {enemy: drip, count: 11, interval: 1.2, tier: 2}
  - name: Pyroclasts
    reward: 35
    groups:
      - {enemy: popper, count: 32, interval: 4, tier: 3, burst: 8}
      - {enemy: helm, count: 5, interval: 3, tier: 3}
  - name: Molten silver
    reward: 40
    groups:
      - {enemy: bead, count: 72, interval: 1.8, tier: 3, burst: 8}
  - name: Fire watch
    reward: 40
    groups:
      - {enemy: warden, count: 17, interval: 0.9, tier: 3}
  - name: The King in exile
    reward: 40
    groups:
      - {enemy: king, hp: 1.4, gate: A}
      - {enemy: drip, count: 30, interval: 0.55, tier: 3, gate: B}
      - {enemy: helm, count: 8, interval: 0.7, tier: 3, when: royal_guard}
  - name: Cooling off
    reward: 45
    groups:
      - {enemy: drip, count: 80, interval: 0.18, tier: 3, reward: 1.5}
  - name: Slag
    reward: 45
    groups:
      - {enemy: oozer, count: 10, interval: 1.6, tier: 4}
      - {enemy: medic, count: 6, interval: 2.4, tier: 4}
  - name: Updraught
    reward: 50
    groups:
      - {enemy: wisp, count: 40, interval: 1.6, tier: 4, burst: 4}
  - name: The anvil
    reward: 50
    groups:
      - {enemy: helm, count: 38, interval: 0.4, tier: 4}
      - {enemy: medic, count: 5, interval: 3, tier: 4}
  - name: Magmaw's supper
    reward: 55
    groups:
      - {enemy: magmaw, tier: 2, hp: 1.2, gate: B}
      - {enemy: drip, count: 45, interval: 0.4, tier: 4, gate: B}
      - {enemy: bead, count: 45, interval: 0.3, tier: 4, gate: A}
  - name: Obsidian
    reward: 55
    groups:
      - {enemy: boulder, count: 12, interval: 1.3, tier: 4}
      - {enemy: warden, count: 11, interval: 1.2, tier: 4}
      - {enemy: zip, count: 11, interval: 0.4, tier: 4, delay: 10}
  - name: Cinders
    reward: 55
    groups:
      - {enemy: mite, count: 150, interval: 0.95, tier: 5, hp: 1.5, burst: 10}
      - {enemy: zip, count: 36, interval: 0.29, tier: 5, hp: 1.5, delay: 4}
  - name: Boiling over
    reward: 60
    groups:
      - {enemy: blob, count: 18, interval: 0.8, tier: 5}
      - {enemy: popper, count: 22, interval: 0.5, tier: 5}
      - {enemy: wisp, count: 16, interval: 0.6, tier: 5, delay: 5}
  - name: Eruption
    reward: 60
    groups:
      - {mix: {drip: 3, helm: 2, warden: 1, bead: 3}, count: 78, interval: 1.2, tier: 5, burst: 6}
      - {enemy: boulder, count: 4, interval: 4, tier: 5}
  - name: The last court
    countdown: 25
    groups:
      - {enemy: queen, tier: 3, gate: A}
      - {enemy: magmaw, tier: 3, gate: B, delay: 8}
      - {enemy: helm, count: 14, interval: 1.4, tier: 5}
      - {enemy: blob, count: 7, interval: 3, tier: 5}
      - {enemy: warden, count: 7, interval: 0.85, tier: 5, when: court}
