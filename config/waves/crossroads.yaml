# yaml-language-server: $schema=../schemas/waves.json
# Anchors hold their packs still, balloons need a fan, and the boss must be slammed.
version: 1
name: Crossroads
first_countdown: 28
countdown: 12
waves:
  - name: From the west
    reward: 20
    groups:
      - {enemy: drip, count: 18, burst: 9, interval: 9, gate: A}
  - name: From the north
    reward: 25
    groups:
      - {enemy: drip, count: 20, burst: 10, interval: 9, gate: B}
  - name: From the south
    reward: 25
    groups:
      - {enemy: drip, count: 12, burst: 6, interval: 9, gate: C}
      - {enemy: zip, count: 5, burst: 5, gate: C, delay: 5}
  - name: Caravan
    reward: 30
    groups:
      - {enemy: blob, count: 3, interval: 5, gate: A}
      - {enemy: drip, count: 12, burst: 6, interval: 9, gate: B}
  - name: Sand fleas
    reward: 30
    groups:
      - {enemy: mite, count: 60, burst: 20, interval: 6}
  - name: Dead weight
    reward: 35
    groups:
      - {enemy: drip, count: 27, burst: 9, interval: 7, formation: ring, leader: anchor}
  - name: Hot air
    reward: 35
    groups:
      - {enemy: balloon, count: 2, interval: 4, gate: B}
      - {enemy: drip, count: 24, burst: 12, interval: 9, gate: A}
  - name: Sun baked
    reward: 40
    groups:
      - {enemy: crust, count: 27, burst: 9, interval: 6, formation: wall}
  - name: Market day
    reward: 40
    groups:
      - {enemy: drip, count: 54, burst: 18, interval: 6, reward: 1.5}
  - name: Pincer
    reward: 45
    groups:
      - {enemy: helm, count: 14, burst: 7, interval: 10, tier: 2, gate: A, formation: wedge}
      - {enemy: zip, count: 24, burst: 12, interval: 9, tier: 2, gate: C}
  - name: Mirage
    reward: 45
    groups:
      - {enemy: shade, count: 18, burst: 6, interval: 9}
      - {enemy: drip, count: 24, burst: 8, interval: 9, tier: 2, delay: 1}
  - name: Powder train
    reward: 50
    groups:
      - {enemy: popper, count: 42, burst: 14, interval: 6, tier: 2}
      - {enemy: oozer, count: 6, burst: 2, interval: 6, tier: 2}
  - name: Clay army
    reward: 50
    groups:
      - {enemy: crust, count: 36, burst: 12, interval: 9, tier: 2, formation: wall}
  - name: Three roads
    reward: 55
    groups:
      - {enemy: drip, count: 36, burst: 12, interval: 6, tier: 2, formation: ring, leader: anchor}
      - {enemy: blob, count: 9, burst: 3, interval: 6}
  # Only slams get through its shell. At half health it raises `shell_guard`.
  - name: Carapace
    start: clear
    groups:
      - {enemy: carapace, gate: B, hp: 0.5}
      - {enemy: drip, count: 24, burst: 8, interval: 9, tier: 2, delay: 12}
      - {enemy: crust, count: 8, tier: 2, formation: wedge, when: shell_guard}
