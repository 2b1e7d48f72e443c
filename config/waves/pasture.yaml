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
      - {enemy: drip, count: 20, interval: 0.8}
  - name: The flock
    reward: 25
    groups:
      - {enemy: drip, count: 30, interval: 3, burst: 5}
  - name: Sheepdogs
    reward: 25
    groups:
      - {enemy: zip, count: 22, interval: 0.5, delay: 5}
      - {enemy: drip, count: 17, interval: 0.95}
  - name: Fat lambs
    reward: 30
    groups:
      - {enemy: blob, count: 12, interval: 1.5}
  - name: Rams
    reward: 30
    groups:
      - {enemy: helm, count: 14, interval: 1.2, tier: 2}
  # Flyers ignore the maze.
  - name: Over the wall
    reward: 35
    groups:
      - {enemy: wisp, count: 15, interval: 1.1, tier: 2}
      - {enemy: drip, count: 11, interval: 1.5, tier: 2}
  - name: Ticks
    reward: 35
    groups:
      - {enemy: mite, count: 70, interval: 2.5, tier: 3, burst: 10}
      - {enemy: oozer, count: 2, interval: 8, tier: 3}
  - name: Standing stones
    reward: 40
    groups:
      - {enemy: boulder, count: 8, interval: 2.3, tier: 2}
  # A popper jams the towers next to it, and in a maze that is many.
  - name: Wall breakers
    reward: 40
    groups:
      - {enemy: popper, count: 30, interval: 0.5, tier: 3}
      - {enemy: helm, count: 8, interval: 2, tier: 3}
  - name: Grazing
    reward: 40
    groups:
      - {enemy: drip, count: 40, interval: 0.4, tier: 3, reward: 1.5}
  - name: Shepherds
    reward: 45
    groups:
      - {enemy: warden, count: 17, interval: 1, tier: 3}
      - {enemy: medic, count: 4, interval: 4, tier: 3}
  - name: Through the eye
    reward: 45
    groups:
      - {enemy: bead, count: 80, interval: 1.7, tier: 4, burst: 8}
  - name: Starlings
    reward: 50
    groups:
      - {enemy: wisp, count: 28, interval: 2.3, tier: 4, burst: 4}
  - name: Iron herd
    reward: 50
    groups:
      - {enemy: helm, count: 24, interval: 0.7, tier: 4}
      - {enemy: zip, count: 12, interval: 0.45, tier: 4, delay: 11}
  - name: The old wall walks
    reward: 55
    groups:
      - {enemy: boulder, count: 7, interval: 2.7, tier: 4}
      - {enemy: warden, count: 5, interval: 3.5, tier: 4}
  - name: Stampede
    groups:
      - {mix: {drip: 4, zip: 2, blob: 1, helm: 1}, count: 105, interval: 0.17, tier: 3}
      - {enemy: wisp, count: 16, interval: 0.55, tier: 3, delay: 10}
      - {enemy: oozer, count: 5, interval: 3, tier: 3}
