# yaml-language-server: $schema=../schemas/waves.json
# Light slimes to throw into the pits, and heavy ones that will not go.
version: 1
name: Quarry
waves:
  - name: Day shift
    reward: 20
    groups:
      - {enemy: drip, count: 26, interval: 0.55}
  - name: Runners
    reward: 25
    groups:
      - {enemy: zip, count: 12, interval: 0.9, tier: 2, delay: 4}
      - {enemy: drip, count: 8, interval: 2, tier: 2}
  - name: Loose gravel
    reward: 25
    groups:
      - {enemy: mite, count: 60, interval: 2.8, tier: 3, burst: 10}
  - name: Safety helmets
    reward: 30
    groups:
      - {enemy: helm, count: 13, interval: 1.2, tier: 2}
  - name: First cut
    reward: 30
    groups:
      - {enemy: boulder, count: 4, interval: 4, tier: 2}
      - {enemy: drip, count: 14, interval: 1.1, tier: 2}
  - name: Bats
    reward: 35
    groups:
      - {enemy: wisp, count: 20, interval: 0.75, tier: 2}
      - {enemy: drip, count: 15, interval: 1, tier: 2}
  - name: Blasting
    reward: 35
    groups:
      - {enemy: popper, count: 17, interval: 0.4, tier: 3, repeat: 2, pause: 4}
      - {enemy: blob, count: 4, interval: 4, tier: 3}
  - name: Foremen
    reward: 40
    groups:
      - {enemy: warden, count: 15, interval: 1, tier: 3}
  - name: Silver seam
    reward: 40
    groups:
      - {enemy: bead, count: 96, interval: 1.3, tier: 3, burst: 8}
  - name: Tea break
    reward: 40
    groups:
      - {enemy: drip, count: 70, interval: 0.2, tier: 3, reward: 1.5}
  - name: Heavy plant
    reward: 45
    groups:
      - {enemy: boulder, count: 7, interval: 2.5, tier: 4}
      - {enemy: medic, count: 3, interval: 6, tier: 4}
  - name: Slurry
    reward: 45
    groups:
      - {enemy: oozer, count: 8, interval: 2, tier: 4}
      - {enemy: blob, count: 8, interval: 2, tier: 4}
  - name: The roost
    reward: 50
    groups:
      - {enemy: wisp, count: 25, interval: 3.5, tier: 5, burst: 5}
  - name: Night shift
    reward: 50
    groups:
      - {enemy: helm, count: 40, interval: 0.4, tier: 4}
      - {enemy: warden, count: 6, interval: 2.4, tier: 4}
  - name: Cave-in
    reward: 55
    sequence: true
    groups:
      - {enemy: mite, count: 90, interval: 0.07, tier: 5}
      - {enemy: boulder, count: 4, interval: 1.7, tier: 5}
      - {enemy: zip, count: 22, interval: 0.19, tier: 5}
  - name: Deep vein
    reward: 55
    groups:
      - {mix: {bead: 3, warden: 1}, count: 60, interval: 0.25, tier: 5}
  - name: Landslide
    reward: 55
    groups:
      - {enemy: boulder, count: 8, interval: 2.1, tier: 5}
      - {enemy: helm, count: 10, interval: 1.3, tier: 5}
      - {enemy: wisp, count: 8, interval: 1.1, tier: 5, delay: 8}
  - name: The Crystal Queen
    start: clear
    groups:
      - {enemy: queen, tier: 3, hp: 1.1}
      - {enemy: helm, count: 12, interval: 1.6, tier: 5}
      - {enemy: blob, count: 7, interval: 3, tier: 5}
      - {enemy: warden, count: 7, interval: 0.85, tier: 5, when: court}
