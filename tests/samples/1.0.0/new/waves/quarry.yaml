# yaml-language-server: $schema=../schemas/waves.json
# Light slimes to throw into the pits, and heavy ones that will not go.
version: 1
name: Quarry
waves:
  - name: Day shift
    reward: 20
    groups:
      - {enemy: drip, count: 24, interval: 7, burst: 8}
  - name: Runners
    reward: 25
    groups:
      - {enemy: zip, count: 21, interval: 5, burst: 7, delay: 4}
      - {enemy: drip, count: 12, interval: 7, burst: 4}
  - name: Loose gravel
    reward: 25
    groups:
      - {enemy: mite, count: 110, interval: 3.5, tier: 2, burst: 22}
  - name: Safety helmets
    reward: 30
    groups:
      - {enemy: helm, count: 24, interval: 4.5, burst: 6}
  - name: First cut
    reward: 30
    groups:
      - {enemy: boulder, count: 4, interval: 4, tier: 2}
      - {enemy: drip, count: 15, interval: 7, tier: 2, burst: 5}
  - name: Bats
    reward: 30
    groups:
      - {enemy: wisp, count: 24, interval: 4.5, tier: 2, burst: 6}
      - {enemy: drip, count: 18, interval: 7, tier: 2, burst: 6}
  - name: Blasting
    reward: 35
    groups:
      - {enemy: popper, count: 22, interval: 0.29, tier: 3, repeat: 2, pause: 4}
      - {enemy: blob, count: 4, interval: 12, tier: 3, burst: 2}
  - name: Foremen
    reward: 35
    groups:
      - {enemy: warden, count: 15, interval: 7, tier: 3, burst: 5}
  - name: Silver seam
    reward: 40
    groups:
      - {enemy: bead, count: 95, interval: 3.5, tier: 3, burst: 19}
  - name: Tea break
    reward: 40
    groups:
      - {enemy: drip, count: 60, interval: 4.5, tier: 3, burst: 15, reward: 1.5}
  - name: Heavy plant
    reward: 40
    groups:
      - {enemy: boulder, count: 9, interval: 7.5, tier: 3, burst: 3}
      - {enemy: medic, count: 4, interval: 12, tier: 3, burst: 2}
  - name: Slurry
    reward: 45
    groups:
      - {enemy: oozer, count: 15, interval: 7, tier: 2, burst: 5}
      - {enemy: blob, count: 15, interval: 7, tier: 2, burst: 5}
  - name: The roost
    reward: 45
    groups:
      - {enemy: wisp, count: 50, interval: 3.5, tier: 4, burst: 10}
  - name: Night shift
    reward: 50
    groups:
      - {enemy: helm, count: 44, interval: 5, tier: 4, burst: 11}
      - {enemy: warden, count: 6, interval: 12, tier: 4, burst: 3}
  - name: Cave-in
    reward: 50
    sequence: true
    groups:
      - {enemy: mite, count: 110, interval: 0.06, tier: 5}
      - {enemy: boulder, count: 6, interval: 1, tier: 5}
      - {enemy: zip, count: 26, interval: 0.16, tier: 5}
  - name: Deep vein
    reward: 50
    groups:
      - {mix: {bead: 3, warden: 1}, count: 105, interval: 4, tier: 4, burst: 21}
  - name: Landslide
    reward: 55
    groups:
      - {enemy: boulder, count: 21, interval: 7.5, tier: 4, burst: 7}
      - {enemy: helm, count: 24, interval: 4, tier: 4, burst: 6}
      - {enemy: wisp, count: 21, interval: 4, tier: 4, burst: 7, delay: 8}
  - name: The Crystal Queen
    start: clear
    groups:
      - {enemy: queen, tier: 3, hp: 1.3}
      - {enemy: helm, count: 24, interval: 6, tier: 4, burst: 6}
      - {enemy: blob, count: 15, interval: 9, tier: 4, burst: 5}
      - {enemy: warden, count: 14, interval: 0.4, tier: 4, when: court}
      - {enemy: wisp, count: 4, interval: 0.6, tier: 5, hp: 4, speed: 1.8, delay: 20}  # her heralds
