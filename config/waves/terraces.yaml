# yaml-language-server: $schema=../schemas/waves.json
# Poppers come strung out. Drag them together, and one sets off the rest.
version: 1
name: Terraces
first_countdown: 28
countdown: 11
waves:
  - name: Ramblers
    reward: 20
    groups:
      - {enemy: drip, count: 30, burst: 10, interval: 6}
  - name: Goats
    reward: 25
    groups:
      - {enemy: zip, count: 24, burst: 8, interval: 6, hp: 1.4}
      - {enemy: drip, count: 12, burst: 6, interval: 8, hp: 1.4, delay: 3}
  - name: Firecrackers
    reward: 25
    groups:
      - {enemy: popper, count: 45, interval: 0.4, hp: 1.7}
  - name: Rockfall
    reward: 30
    groups:
      - {enemy: boulder, count: 9, burst: 3, interval: 5}
  - name: Locusts
    reward: 30
    groups:
      - {enemy: mite, count: 120, burst: 30, interval: 4.5, tier: 3, hp: 1.2}
  - name: Kites
    reward: 35
    groups:
      - {enemy: balloon, count: 24, burst: 8, interval: 6}
  - name: Dry stone
    reward: 35
    groups:
      - {enemy: crust, count: 42, burst: 14, interval: 6, tier: 3, hp: 1.7, formation: wall}
  - name: Harvest
    reward: 40
    groups:
      - {enemy: drip, count: 60, burst: 20, interval: 6, tier: 2, reward: 1.5}
  - name: Festival
    reward: 40
    groups:
      - {enemy: popper, count: 70, interval: 0.28, tier: 4}
      - {enemy: blob, count: 6, burst: 2, interval: 7, tier: 4}
  - name: Tunnellers
    reward: 45
    groups:
      - {enemy: mole, count: 48, burst: 16, interval: 6, tier: 4, hp: 1.7}
  - name: Ploughs
    reward: 45
    groups:
      - {enemy: helm, count: 36, burst: 12, interval: 6, tier: 4, formation: wedge}
      - {enemy: wisp, count: 12, burst: 4, interval: 6, tier: 2}
  - name: Mudslide
    reward: 50
    groups:
      - {enemy: crust, count: 54, burst: 18, interval: 7, tier: 5, hp: 2, formation: wall}
      - {enemy: mole, count: 24, burst: 8, interval: 7, tier: 5, hp: 2, delay: 3}
  - name: Fireworks
    groups:
      - {enemy: popper, count: 80, interval: 0.25, tier: 5, hp: 1.2}
      - {enemy: boulder, count: 6, burst: 2, interval: 7, tier: 5, hp: 1.2}
      - {enemy: mole, count: 30, burst: 10, interval: 7, tier: 5, hp: 2.4}
