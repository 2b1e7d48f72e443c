# yaml-language-server: $schema=../schemas/waves.json
# Herds that are too many for a straight run. Every tile of detour counts.
version: 1
name: Old Pasture
first_countdown: 40
countdown: 14
waves:
  - name: Strays
    reward: 20
    groups:
      - {enemy: drip, count: 15, interval: 1.2, tier: 2}
  - name: The flock
    reward: 25
    groups:
      - {enemy: drip, count: 45, interval: 2.1, burst: 5}
  - name: Sheepdogs
    reward: 25
    groups:
      - {enemy: zip, count: 18, interval: 0.65, tier: 2, delay: 5}
      - {enemy: drip, count: 14, interval: 1.3, tier: 2}
  - name: Fat lambs
    reward: 30
    groups:
      - {enemy: blob, count: 9, interval: 2.2, tier: 2}
  - name: Rams
    reward: 30
    groups:
      - {enemy: helm, count: 22, interval: 0.85, tier: 2}
  # Flyers ignore the maze.
  - name: Over the wall
    reward: 35
    groups:
      - {enemy: wisp, count: 13, interval: 1.4, tier: 3}
      - {enemy: drip, count: 10, interval: 1.8, tier: 3}
  - name: Ticks
    reward: 35
    groups:
      - {enemy: mite, count: 120, interval: 1.5, tier: 3, burst: 10}
      - {enemy: oozer, count: 4, interval: 3.7, tier: 3}
  - name: Standing stones
    reward: 40
    groups:
      - {enemy: boulder, count: 6, interval: 3.5, tier: 3}
      - {enemy: drip, count: 8, interval: 2.2, tier: 3}
  # A popper jams the towers next to it, and in a maze that is many.
  - name: Wall breakers
    reward: 40
    groups:
      - {enemy: popper, count: 26, interval: 0.6, tier: 4}
      - {enemy: helm, count: 7, interval: 2.6, tier: 4}
  - name: Grazing
    reward: 40
    groups:
      - {enemy: drip, count: 38, interval: 0.45, tier: 4, reward: 1.5}
  - name: Shepherds
    reward: 45
    groups:
      - {enemy: warden, count: 14, interval: 1.4, tier: 4}
      - {enemy: medic, count: 4, interval: 4.4, tier: 4}
  - name: Through the eye
    reward: 45
    groups:
      - {enemy: bead, count: 104, interval: 1.4, tier: 4, burst: 8}
  - name: Starlings
    reward: 50
    groups:
      - {enemy: wisp, count: 24, interval: 3.1, tier: 5, burst: 4}
  - name: Iron herd
    reward: 50
    groups:
      - {enemy: helm, count: 40, interval: 0.45, tier: 4}
      - {enemy: zip, count: 20, interval: 0.29, tier: 4, delay: 11}
  - name: The old wall walks
    reward: 55
    groups:
      - {enemy: boulder, count: 12, interval: 1.6, tier: 4}
      - {enemy: warden, count: 9, interval: 1.9, tier: 4}
      - {enemy: drip, count: 17, interval: 0.95, tier: 4}
  - name: Lambing season
    reward: 55
    groups:
      - {enemy: blob, count: 18, interval: 1, tier: 5}
      - {enemy: oozer, count: 4, interval: 5.1, tier: 5}
  - name: Crows and cattle
    reward: 55
    groups:
      - {enemy: wisp, count: 24, interval: 0.65, tier: 5, hp: 1.3}
      - {enemy: helm, count: 20, interval: 0.95, tier: 5, hp: 1.3}
  - name: Stampede
    groups:
      - {mix: {drip: 4, zip: 2, blob: 1, helm: 1}, count: 80, interval: 0.25, tier: 5}
      - {enemy: wisp, count: 12, interval: 0.8, tier: 5, delay: 10}
      - {enemy: oozer, count: 4, interval: 4.4, tier: 5}
