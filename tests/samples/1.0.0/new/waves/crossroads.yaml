# yaml-language-server: $schema=../schemas/waves.json
# A group with no `gate` takes the gates in turn.
version: 1
name: Crossroads
waves:
  - name: From the west
    reward: 20
    groups:
      - {enemy: drip, count: 15, interval: 7, burst: 5, gate: A}
  - name: From the north
    reward: 25
    groups:
      - {enemy: drip, count: 12, interval: 7.5, burst: 4, gate: B}
      - {enemy: zip, count: 8, interval: 0.85, gate: B, delay: 9}
  - name: From the south
    reward: 25
    groups:
      - {enemy: blob, count: 4, interval: 12, burst: 2, gate: C}
      - {enemy: drip, count: 9, interval: 7, burst: 3, gate: C}
  - name: Rush hour
    reward: 30
    groups:
      - {enemy: drip, count: 50, interval: 4, burst: 10}
  - name: Caravan
    reward: 30
    groups:
      - {enemy: helm, count: 21, interval: 8, burst: 7, gate: A}
      - {enemy: medic, count: 4, interval: 2, gate: A, delay: 4}
  - name: Sand fleas
    reward: 30
    groups:
      - {enemy: mite, count: 44, interval: 4, tier: 3, burst: 11, gate: B}
      - {enemy: mite, count: 44, interval: 4, tier: 3, burst: 11, gate: C, delay: 5}
  - name: Mirage
    reward: 35
    groups:
      - {enemy: wisp, count: 21, interval: 7.5, tier: 2, burst: 7, gate: A}
      - {enemy: drip, count: 18, interval: 8, tier: 2, burst: 6, gate: C}
  - name: Powder train
    reward: 35
    groups:
      - {enemy: popper, count: 40, interval: 5, tier: 3, burst: 10, gate: C}
      - {enemy: helm, count: 6, interval: 12, tier: 3, burst: 3, gate: B}
  - name: Tumbling rocks
    reward: 40
    groups:
      - {enemy: boulder, count: 12, interval: 8, tier: 2, burst: 4}
      - {enemy: drip, count: 15, interval: 7, tier: 2, burst: 5}
  - name: Oasis
    reward: 40
    groups:
      - {enemy: blob, count: 18, interval: 8, tier: 2, burst: 6, reward: 1.5}
  - name: Pincer
    reward: 40
    groups:
      - {enemy: warden, count: 18, interval: 8, tier: 3, burst: 6, gate: A}
      - {enemy: zip, count: 28, interval: 2.5, tier: 3, burst: 7, gate: B, delay: 8}
  - name: Silver road
    reward: 45
    groups:
      - {enemy: bead, count: 150, interval: 4, tier: 3, burst: 30}
  - name: Vultures
    reward: 45
    groups:
      - {enemy: wisp, count: 24, interval: 6, tier: 3, burst: 8, gate: A}
      - {enemy: wisp, count: 24, interval: 6, tier: 3, burst: 8, gate: C, delay: 5}
      - {enemy: oozer, count: 9, interval: 7, tier: 3, burst: 3, gate: B}
  - name: Iron caravan
    reward: 50
    groups:
      - {enemy: helm, count: 28, interval: 5.5, tier: 4, hp: 1.15, burst: 7}
      - {enemy: medic, count: 6, interval: 12, tier: 4, burst: 3, delay: 2}
  - name: Sandstorm
    reward: 50
    groups:
      - {enemy: mite, count: 135, interval: 4, tier: 4, burst: 27}
      - {enemy: zip, count: 36, interval: 4, tier: 4, burst: 9, delay: 5}
      - {enemy: boulder, count: 4, interval: 10, tier: 4, burst: 2, gate: B}
  - name: The King's progress
    start: clear
    groups:
      - {enemy: king, tier: 3, hp: 1.4, gate: A}
      - {enemy: blob, count: 9, interval: 9, tier: 4, burst: 3, gate: C}
      - {enemy: warden, count: 8, interval: 5.5, tier: 4, burst: 2, gate: B}
      - {enemy: helm, count: 12, interval: 0.45, tier: 4, when: royal_guard}
