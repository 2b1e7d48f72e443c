# yaml-language-server: $schema=../schemas/waves.json
# Light slimes to throw into the pits, and heavy ones that will not go.
version: 1
name: Quarry
waves:
  - name: Day shift
    reward: 20
    groups:
      - {enemy: drip, count: 20, interval: 0.75}
  - name: Runners
    reward: 25
    groups:
      - {enemy: zip, count: 18, interval: 0.6, delay: 4}
      - {enemy: drip, count: 11, interval: 1.4}
  - name: Loose gravel
    reward: 25
    groups:
      - {enemy: mite, count: 100, interval: 1.6, tier: 2, burst: 10}
  - name: Safety helmets
    reward: 30
    groups:
      - {enemy: helm, count: 11, interval: 1.4, tier: 2}
  - name: First cut
    reward: 30
    groups:
      - {enemy: boulder, count: 3, interval: 6, tier: 2}
      - {enemy: drip, count: 11, interval: 1.4, tier: 2}
  - name: Bats
    reward: 35
    groups:
      - {enemy: wisp, count: 15, interval: 1, tier: 2}
      - {enemy: drip, count: 11, interval: 1.4, tier: 2}
  - name: Blasting
    reward: 35
    groups:
      - {enemy: popper, count: 24, interval: 0.26, tier: 2, repeat: 2, pause: 4}
      - {enemy: blob, count: 5, interval: 3, tier: 2}
  - name: Foremen
    reward: 40
    groups:
      - {enemy: warden, count: 11, interval: 1.4, tier: 3}
  - name: Silver seam
    reward: 40
    groups:
      - {enemy: bead, count: 88, interval: 1.4, tier: 3, burst: 8}
  - name: Tea break
    reward: 40
    groups:
      - {enemy: drip, count: 50, interval: 0.29, tier: 3, reward: 1.5}
  - name: Heavy plant
    reward: 45
    groups:
      - {enemy: boulder, count: 9, interval: 1.9, tier: 3}
      - {enemy: medic, count: 4, interval: 4, tier: 3}
  - name: Slurry
    reward: 45
    groups:
      - {enemy: oozer, count: 10, interval: 1.6, tier: 3}
      - {enemy: blob, count: 10, interval: 1.6, tier: 3}
  - name: The roost
    reward: 50
    groups:
      - {enemy: wisp, count: 30, interval: 2.8, tier: 4, burst: 5}
  - name: Night shift
    reward: 50
    groups:
      - {enemy: helm, count: 28, interval: 0.55, tier: 4}
      - {enemy: warden, count: 4, interval: 4, tier: 4}
  - name: Cave-in
    reward: 55
    sequence: true
    groups:
      - {enemy: mite, count: 110, interval: 0.06, tier: 4}
      - {enemy: boulder, count: 5, interval: 1.2, tier: 4}
      - {enemy: zip, count: 26, interval: 0.16, tier: 4}
  - name: Deep vein
    reward: 55
    groups:
      - {mix: {bead: 3, warden: 1}, count: 80, interval: 0.19, tier: 4}
  - name: Landslide
    reward: 55
    groups:
      - {enemy: boulder, count: 11, interval: 1.5, tier: 4}
      - {enemy: helm, count: 13, interval: 1, tier: 4}
      - {enemy: wisp, count: 11, interval: 0.8, tier: 4, delay: 8}
  - name: The Crystal Queen
    start: clear
    groups:
      - {enemy: queen, tier: 2, hp: 1.4}
      - {enemy: helm, count: 15, interval: 1.3, tier: 4}
      - {enemy: blob, count: 9, interval: 2.2, tier: 4}
      - {enemy: warden, count: 9, interval: 0.6, tier: 4, when: court}
