# yaml-language-server: $schema=../schemas/waves.json
# A group with no `gate` takes the gates in turn.
version: 1
name: Crossroads
waves:
  - name: From the west
    reward: 20
    groups:
      - {enemy: drip, count: 14, interval: 1.1, gate: A}
  - name: From the north
    reward: 25
    groups:
      - {enemy: drip, count: 13, interval: 1.2, gate: B}
      - {enemy: zip, count: 8, interval: 0.85, gate: B, delay: 9}
  - name: From the south
    reward: 25
    groups:
      - {enemy: blob, count: 4, interval: 4.7, gate: C}
      - {enemy: drip, count: 9, interval: 1.8, gate: C}
  - name: Rush hour
    reward: 30
    groups:
      - {enemy: drip, count: 42, interval: 1.2, burst: 3}
  - name: Caravan
    reward: 30
    groups:
      - {enemy: helm, count: 8, interval: 2.3, tier: 2, gate: A}
      - {enemy: medic, count: 2, interval: 6, tier: 2, gate: A, delay: 4}
  - name: Sand fleas
    reward: 35
    groups:
      - {enemy: mite, count: 45, interval: 0.27, tier: 3, gate: B}
      - {enemy: mite, count: 45, interval: 0.27, tier: 3, gate: C, delay: 5}
  - name: Mirage
    reward: 35
    groups:
      - {enemy: wisp, count: 14, interval: 1.2, tier: 2, gate: A}
      - {enemy: drip, count: 12, interval: 1.5, tier: 2, gate: C}
  - name: Powder train
    reward: 40
    groups:
      - {enemy: popper, count: 50, interval: 0.3, tier: 2, gate: C}
      - {enemy: helm, count: 7, interval: 2, tier: 2, gate: B}
  - name: Tumbling rocks
    reward: 40
    groups:
      - {enemy: boulder, count: 8, interval: 2.3, tier: 2}
      - {enemy: drip, count: 10, interval: 1.6, tier: 2}
  - name: Oasis
    reward: 40
    groups:
      - {enemy: blob, count: 8, interval: 2.3, tier: 3, reward: 1.5}
  - name: Pincer
    reward: 45
    groups:
      - {enemy: warden, count: 12, interval: 1.5, tier: 3, gate: A}
      - {enemy: zip, count: 20, interval: 0.4, tier: 3, gate: B, delay: 8}
  - name: Silver road
    reward: 45
    groups:
      - {enemy: bead, count: 102, interval: 1, tier: 3, burst: 6}
  - name: Vultures
    reward: 50
    groups:
      - {enemy: wisp, count: 17, interval: 0.75, tier: 3, gate: A}
      - {enemy: wisp, count: 17, interval: 0.75, tier: 3, gate: C, delay: 5}
      - {enemy: oozer, count: 6, interval: 2.8, tier: 3, gate: B}
  - name: Iron caravan
    reward: 50
    groups:
      - {enemy: helm, count: 22, interval: 0.8, tier: 4}
      - {enemy: medic, count: 5, interval: 3.5, tier: 4, delay: 2}
  - name: Sandstorm
    reward: 55
    groups:
      - {enemy: mite, count: 110, interval: 0.15, tier: 4}
      - {enemy: zip, count: 30, interval: 0.4, tier: 4, delay: 5}
      - {enemy: boulder, count: 4, interval: 3.3, tier: 4, gate: B}
  - name: The King's progress
    start: clear
    groups:
      - {enemy: king, tier: 3, hp: 0.9, gate: A}
      - {enemy: blob, count: 7, interval: 3, tier: 4, gate: C}
      - {enemy: warden, count: 5, interval: 4, tier: 4, gate: B}
      - {enemy: helm, count: 8, interval: 0.7, tier: 4, when: royal_guard}
