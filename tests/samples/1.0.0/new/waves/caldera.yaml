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
      - {enemy: zip, count: 21, interval: 4.5, burst: 7, gate: A, delay: 5}
      - {enemy: drip, count: 21, interval: 6.5, burst: 7, gate: B}
  - name: Lava lamps
    reward: 25
    groups:
      - {enemy: blob, count: 12, interval: 6.5, burst: 4}
  - name: Forged
    reward: 30
    groups:
      - {enemy: helm, count: 24, interval: 6.5, burst: 8}
  - name: Ash cloud
    reward: 30
    groups:
      - {enemy: wisp, count: 18, interval: 6.5, tier: 2, burst: 6}
      - {enemy: mite, count: 48, interval: 4, tier: 2, burst: 12}
  - name: Basalt
    reward: 30
    groups:
      - {enemy: boulder, count: 8, interval: 4.5, tier: 2, burst: 2}
      - {enemy: drip, count: 15, interval: 5.5, tier: 2, burst: 5}
  - name: Pyroclasts
    reward: 35
    groups:
      - {enemy: popper, count: 48, interval: 2.5, tier: 3, burst: 8}
      - {enemy: helm, count: 8, interval: 4, tier: 3, burst: 2}
  - name: Molten silver
    reward: 35
    groups:
      - {enemy: bead, count: 145, interval: 3.5, tier: 2, burst: 29}
  - name: Fire watch
    reward: 40
    groups:
      - {enemy: warden, count: 21, interval: 6.5, tier: 3, burst: 7}
  - name: The King in exile
    reward: 40
    groups:
      - {enemy: king, tier: 2, gate: A}
      - {enemy: drip, count: 40, interval: 5, tier: 3, burst: 10, gate: B}
      - {enemy: helm, count: 12, interval: 0.45, tier: 3, when: royal_guard}
  - name: Cooling off
    reward: 40
    groups:
      - {enemy: drip, count: 90, interval: 3.5, tier: 3, burst: 18, reward: 1.5}
  - name: Slag
    reward: 45
    groups:
      - {enemy: oozer, count: 15, interval: 6.5, tier: 4, burst: 5}
      - {enemy: medic, count: 9, interval: 5.5, tier: 4, burst: 3}
  - name: Updraught
    reward: 45
    groups:
      - {enemy: wisp, count: 55, interval: 3.5, tier: 4, burst: 11}
  - name: The anvil
    reward: 50
    groups:
      - {enemy: helm, count: 60, interval: 4.5, tier: 4, burst: 15}
      - {enemy: medic, count: 8, interval: 4, tier: 4, burst: 2}
  - name: Magmaw's supper
    reward: 50
    groups:
      - {enemy: magmaw, tier: 3, gate: B}
      - {enemy: drip, count: 75, interval: 4.5, tier: 4, burst: 15, gate: B}
      - {enemy: bead, count: 75, interval: 3.5, tier: 4, burst: 15, gate: A}
  - name: Obsidian
    reward: 50
    groups:
      - {enemy: boulder, count: 15, interval: 6.5, tier: 4, burst: 5}
      - {enemy: warden, count: 15, interval: 5.5, tier: 4, burst: 5}
      - {enemy: zip, count: 14, interval: 0.29, tier: 4, delay: 10}
  - name: Cinders
    reward: 55
    groups:
      - {enemy: mite, count: 200, interval: 3, tier: 5, hp: 2.5, burst: 40}
      - {enemy: zip, count: 52, interval: 3, tier: 5, hp: 2.5, burst: 13, delay: 4}
  - name: Boiling over
    reward: 55
    groups:
      - {enemy: blob, count: 28, interval: 4.5, tier: 5, burst: 7}
      - {enemy: popper, count: 36, interval: 3, tier: 5, burst: 9}
      - {enemy: wisp, count: 24, interval: 4.5, tier: 5, burst: 8, delay: 5}
  - name: Eruption
    reward: 60
    groups:
      - {mix: {drip: 3, helm: 2, warden: 1, bead: 3}, count: 130, interval: 3.5, tier: 5, burst: 26}
      - {enemy: boulder, count: 6, interval: 11.5, tier: 5, burst: 3}
  - name: The last court
    countdown: 25
    groups:
      - {enemy: queen, tier: 3, hp: 1.2, gate: A}
      - {enemy: magmaw, tier: 3, hp: 1.2, gate: B, delay: 8}
      - {enemy: helm, count: 28, interval: 5.5, tier: 4, burst: 7}
      - {enemy: blob, count: 15, interval: 8.5, tier: 4, burst: 5}
      - {enemy: warden, count: 14, interval: 0.35, tier: 4, when: court}
      - {enemy: wisp, count: 4, interval: 0.6, tier: 5, hp: 7, speed: 1.8, delay: 20}  # her heralds
