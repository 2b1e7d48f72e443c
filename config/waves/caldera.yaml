# yaml-language-server: $schema=../schemas/waves.json
# The last level: every slime, and all three bosses.
version: 1
name: Caldera
first_countdown: 40
countdown: 11
waves:
  - name: Embers
    reward: 20
    groups:
      - {enemy: drip, count: 28, interval: 4.5, burst: 7}
  - name: Sparks
    reward: 25
    groups:
      - {enemy: zip, count: 21, interval: 4, burst: 7, gate: A, delay: 5}
      - {enemy: drip, count: 21, interval: 6.5, burst: 7, gate: B}
  - name: Lava lamps
    reward: 25
    groups:
      - {enemy: blob, count: 12, interval: 6.5, burst: 4}
  - name: Forged
    reward: 30
    groups:
      - {enemy: helm, count: 28, interval: 4.5, burst: 7}
  - name: Ash cloud
    reward: 30
    groups:
      - {enemy: wisp, count: 21, interval: 6.5, tier: 2, burst: 7}
      - {enemy: mite, count: 56, interval: 3.5, tier: 2, burst: 14}
  - name: Basalt
    reward: 30
    groups:
      - {enemy: boulder, count: 8, interval: 4.5, tier: 2, burst: 2}
      - {enemy: drip, count: 15, interval: 5.5, tier: 2, burst: 5}
  - name: Pyroclasts
    reward: 35
    groups:
      - {enemy: popper, count: 40, interval: 3, tier: 3, burst: 8}
      - {enemy: helm, count: 6, interval: 11, tier: 3, burst: 3}
  - name: Molten silver
    reward: 35
    groups:
      - {enemy: bead, count: 165, interval: 3, tier: 2, burst: 33}
  - name: Fire watch
    reward: 40
    groups:
      - {enemy: warden, count: 18, interval: 6.5, tier: 3, burst: 6}
  - name: The King in exile
    reward: 40
    groups:
      - {enemy: king, tier: 2, gate: A}
      - {enemy: drip, count: 40, interval: 5, tier: 3, burst: 10, gate: B}
      - {enemy: helm, count: 11, interval: 0.45, tier: 3, when: royal_guard}
  - name: Cooling off
    reward: 40
    groups:
      - {enemy: drip, count: 85, interval: 3, tier: 3, burst: 17, reward: 1.5}
  - name: Slag
    reward: 45
    groups:
      - {enemy: oozer, count: 12, interval: 6.5, tier: 4, burst: 4}
      - {enemy: medic, count: 8, interval: 3.5, tier: 4, burst: 2}
  - name: Updraught
    reward: 45
    groups:
      - {enemy: wisp, count: 50, interval: 3, tier: 4, burst: 10}
  - name: The anvil
    reward: 50
    groups:
      - {enemy: helm, count: 48, interval: 4.5, tier: 4, burst: 12}
      - {enemy: medic, count: 6, interval: 11, tier: 4, burst: 3}
  - name: Magmaw's supper
    reward: 50
    groups:
      - {enemy: magmaw, tier: 3, hp: 0.8, gate: B}
      - {enemy: drip, count: 60, interval: 5.5, tier: 4, burst: 15, gate: B}
      - {enemy: bead, count: 60, interval: 4.5, tier: 4, burst: 15, gate: A}
  - name: Obsidian
    reward: 50
    groups:
      - {enemy: boulder, count: 15, interval: 6.5, tier: 4, burst: 5}
      - {enemy: warden, count: 12, interval: 5.5, tier: 4, burst: 4}
      - {enemy: zip, count: 13, interval: 0.3, tier: 4, delay: 10}
  - name: Cinders
    reward: 55
    groups:
      - {enemy: mite, count: 195, interval: 3, tier: 5, hp: 1.5, burst: 39}
      - {enemy: zip, count: 48, interval: 3, tier: 5, hp: 1.5, burst: 12, delay: 4}
  - name: Boiling over
    reward: 55
    groups:
      - {enemy: blob, count: 24, interval: 4.5, tier: 5, burst: 6}
      - {enemy: popper, count: 32, interval: 3, tier: 5, burst: 8}
      - {enemy: wisp, count: 21, interval: 4, tier: 5, burst: 7, delay: 5}
  - name: Eruption
    reward: 60
    groups:
      - {mix: {drip: 3, helm: 2, warden: 1, bead: 3}, count: 100, interval: 3.5, tier: 5, burst: 20}
      - {enemy: boulder, count: 4, interval: 11, tier: 5, burst: 2}
  - name: The last court
    countdown: 25
    groups:
      - {enemy: queen, tier: 3, gate: A}
      - {enemy: magmaw, tier: 3, gate: B, delay: 8}
      - {enemy: helm, count: 24, interval: 5.5, tier: 4, burst: 6}
      - {enemy: blob, count: 12, interval: 8.5, tier: 4, burst: 4}
      - {enemy: warden, count: 13, interval: 0.4, tier: 4, when: court}
