# yaml-language-server: $schema=../schemas/waves.json
# Three roads, and flocks of wisps that need none of them.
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
  - name: Mirage
    reward: 30
    groups:
      - {enemy: wisp, count: 6, burst: 3, interval: 7, gate: A}
      - {enemy: drip, count: 12, burst: 6, interval: 9, gate: B}
  - name: Sand fleas
    reward: 30
    groups:
      - {enemy: mite, count: 60, burst: 20, interval: 6}
  - name: Caravan
    reward: 35
    groups:
      - {enemy: blob, count: 3, interval: 5, gate: A}
      - {enemy: helm, count: 4, burst: 2, interval: 9, gate: B}
  - name: Vultures
    reward: 35
    groups:
      - {enemy: wisp, count: 10, burst: 5, interval: 9, hp: 0.5, gate: C}
      - {enemy: drip, count: 24, burst: 12, interval: 9, hp: 0.7, gate: A, delay: 6}
  - name: Sun baked
    reward: 40
    groups:
      - {enemy: crust, count: 27, burst: 9, interval: 6, hp: 0.8, formation: wall}
  - name: Market day
    reward: 40
    groups:
      - {enemy: drip, count: 54, burst: 18, interval: 6, reward: 1.5}
  - name: Pincer
    reward: 45
    groups:
      - {enemy: helm, count: 10, burst: 5, interval: 10, hp: 1.4, gate: A, formation: wedge}
      - {enemy: zip, count: 24, burst: 12, interval: 9, hp: 1.2, gate: C}
  # A thick, frail flock. A dart kills one wisp a shot, and lightning several.
  - name: Heat haze
    reward: 45
    groups:
      - {enemy: wisp, count: 21, burst: 7, interval: 8, hp: 0.3, reward: 0.5, gate: B}
      - {enemy: drip, count: 24, burst: 8, interval: 9, hp: 1.2, delay: 8}
  - name: Clay army
    reward: 50
    groups:
      - {enemy: crust, count: 27, burst: 9, interval: 9, hp: 1.2, formation: wall}
  - name: Three roads
    reward: 50
    groups:
      - {enemy: drip, count: 36, burst: 12, interval: 6, tier: 2, formation: ring, leader: helm}
      - {enemy: blob, count: 9, burst: 3, interval: 6}
  - name: Sandstorm
    groups:
      - {enemy: wisp, count: 27, burst: 9, interval: 8, hp: 0.3, reward: 0.5, gate: C}
      - {enemy: crust, count: 16, burst: 8, interval: 12, hp: 1.4, gate: B, formation: wedge}
      - {enemy: mite, count: 60, burst: 20, interval: 6, tier: 2, gate: A, delay: 8}
