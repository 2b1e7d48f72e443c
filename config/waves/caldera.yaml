# yaml-language-server: $schema=../schemas/waves.json
# Two crowds, balloons that only wind brings down, and two old enemies.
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
      - {enemy: zip, count: 21, burst: 7, interval: 4.5, hp: 1.4, gate: A, delay: 3}
      - {enemy: drip, count: 21, burst: 7, interval: 6, hp: 1.4, gate: B}
  - name: Hot air
    reward: 25
    groups:
      - {enemy: balloon, count: 24, burst: 6, interval: 4.5, hp: 0.8}
  - name: Lava lamps
    reward: 30
    groups:
      - {enemy: blob, count: 12, burst: 3, interval: 4.5, hp: 1.2}
  - name: Forged
    reward: 30
    groups:
      - {enemy: helm, count: 24, burst: 6, interval: 4.5, formation: wedge}
  - name: Ash cloud
    reward: 35
    groups:
      - {enemy: wisp, count: 12, burst: 3, interval: 4.5, tier: 2}
      - {enemy: mite, count: 60, burst: 15, interval: 4, tier: 3}
  - name: Clinker
    reward: 35
    groups:
      - {enemy: crust, count: 40, burst: 10, interval: 4.5, tier: 2, hp: 1.7, formation: wall}
  - name: Vents
    reward: 40
    groups:
      - {enemy: mole, count: 40, burst: 10, interval: 4.5, hp: 1.7}
  - name: The King in exile
    reward: 40
    groups:
      - {enemy: king, gate: A, hp: 0.4}
      - {enemy: drip, count: 40, burst: 10, interval: 5, tier: 3, gate: B}
      - {enemy: helm, count: 12, interval: 0.4, tier: 2, when: royal_guard}
  - name: Cooling off
    reward: 45
    groups:
      - {enemy: drip, count: 72, burst: 18, interval: 4.5, tier: 2, reward: 1.5}
  - name: Updraught
    reward: 45
    groups:
      - {enemy: balloon, count: 20, burst: 5, interval: 4, hp: 1.4}
      - {enemy: wisp, count: 12, burst: 3, interval: 4.5, hp: 1.4}
  - name: Slag
    reward: 50
    groups:
      - {enemy: limpet, count: 16, burst: 4, interval: 4.5}
      - {enemy: helm, count: 32, burst: 8, interval: 5, tier: 2, formation: wall}
  - name: Eruption
    reward: 50
    groups:
      - {mix: {drip: 3, mole: 3, zip: 2}, count: 88, burst: 22, interval: 4.5, tier: 3, hp: 1.4}
      - {enemy: crust, count: 32, burst: 16, interval: 9, tier: 3, hp: 1.4}
  - name: Magmaw's supper
    countdown: 20
    groups:
      - {enemy: magmaw, gate: B, hp: 0.7}
      - {enemy: drip, count: 45, burst: 15, interval: 6, tier: 4, hp: 1.4, gate: B}
      - {enemy: crust, count: 42, burst: 14, interval: 6, tier: 4, hp: 1.4, gate: A}
