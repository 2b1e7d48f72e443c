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
      - {enemy: drip, count: 28, interval: 5.5, burst: 7}
  - name: The flock
    reward: 25
    groups:
      - {enemy: drip, count: 45, interval: 4, burst: 9}
  - name: Sheepdogs
    reward: 25
    groups:
      - {enemy: zip, count: 18, interval: 5.5, tier: 2, burst: 6, delay: 5}
      - {enemy: drip, count: 15, interval: 8, tier: 2, burst: 5}
  - name: Fat lambs
    reward: 30
    groups:
      - {enemy: blob, count: 12, interval: 9, tier: 2, burst: 4}
  - name: Rams
    reward: 30
    groups:
      - {enemy: helm, count: 24, interval: 6, tier: 2, burst: 6}
  # Flyers ignore the maze.
  - name: Over the wall
    reward: 30
    groups:
      - {enemy: wisp, count: 21, interval: 8, tier: 3, burst: 7}
      - {enemy: drip, count: 15, interval: 8, tier: 3, burst: 5}
  - name: Ticks
    reward: 35
    groups:
      - {enemy: mite, count: 125, interval: 4, tier: 3, burst: 25}
      - {enemy: oozer, count: 4, interval: 11, tier: 3, burst: 2}
  - name: Standing stones
    reward: 35
    groups:
      - {enemy: boulder, count: 9, interval: 9, tier: 3, burst: 3}
      - {enemy: drip, count: 12, interval: 7.5, tier: 3, burst: 4}
  # A popper jams the towers next to it, and in a maze that is many.
  - name: Wall breakers
    reward: 40
    groups:
      - {enemy: popper, count: 60, interval: 4, tier: 3, burst: 12}
      - {enemy: helm, count: 18, interval: 7.5, tier: 3, burst: 6}
  - name: Grazing
    reward: 40
    groups:
      - {enemy: drip, count: 90, interval: 4, tier: 3, burst: 18, reward: 1.5}
  - name: Shepherds
    reward: 40
    groups:
      - {enemy: warden, count: 28, interval: 6, tier: 3, burst: 7}
      - {enemy: medic, count: 8, interval: 4.5, tier: 3, burst: 2}
  - name: Through the eye
    reward: 45
    groups:
      - {enemy: bead, count: 115, interval: 4, tier: 4, burst: 23}
  - name: Starlings
    reward: 45
    groups:
      - {enemy: wisp, count: 45, interval: 4, tier: 5, burst: 9}
  - name: Iron herd
    reward: 50
    groups:
      - {enemy: helm, count: 40, interval: 6, tier: 5, burst: 10}
      - {enemy: zip, count: 19, interval: 0.3, tier: 5, delay: 11}
  - name: The old wall walks
    reward: 50
    groups:
      - {enemy: boulder, count: 12, interval: 9, tier: 4, burst: 4}
      - {enemy: warden, count: 9, interval: 7.5, tier: 4, burst: 3}
      - {enemy: drip, count: 18, interval: 7.5, tier: 4, burst: 6}
  - name: Lambing season
    reward: 50
    groups:
      - {enemy: blob, count: 28, interval: 6, tier: 5, burst: 7}
      - {enemy: oozer, count: 8, interval: 5, tier: 5, burst: 2}
  - name: Crows and cattle
    reward: 55
    groups:
      - {enemy: wisp, count: 32, interval: 5, tier: 5, hp: 1.7, burst: 8}
      - {enemy: helm, count: 28, interval: 6, tier: 5, hp: 1.7, burst: 7}
  - name: Stampede
    groups:
      - {mix: {drip: 4, zip: 2, blob: 1, helm: 1}, count: 140, interval: 5, tier: 5, burst: 28}
      - {enemy: wisp, count: 21, interval: 4.5, tier: 5, burst: 7, delay: 10}
      - {enemy: oozer, count: 6, interval: 12, tier: 5, burst: 3}
