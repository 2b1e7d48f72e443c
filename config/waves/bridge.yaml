# yaml-language-server: $schema=../schemas/waves.json
# Big bursts, so that a queue forms at the bridge.
version: 1
name: Long Bridge
waves:
  - name: Toll free
    reward: 20
    groups:
      - {enemy: drip, count: 20, interval: 3.2, burst: 4}
  - name: Bog trotters
    reward: 25
    groups:
      - {enemy: zip, count: 14, interval: 0.6, delay: 6}
      - {enemy: drip, count: 17, interval: 0.9}
  - name: Wide load
    reward: 25
    groups:
      - {enemy: blob, count: 4, interval: 8, tier: 2, burst: 2}
  - name: Midges
    reward: 30
    groups:
      - {enemy: mite, count: 60, interval: 6.5, tier: 3, burst: 20}
  - name: Shield wall
    reward: 30
    groups:
      - {enemy: helm, count: 14, interval: 2.2, tier: 2, burst: 2}
  - name: Marsh lights
    reward: 35
    groups:
      - {enemy: wisp, count: 16, interval: 0.95, tier: 2}
      - {enemy: drip, count: 12, interval: 1.3, tier: 2}
  - name: Short fuses
    reward: 35
    groups:
      - {enemy: popper, count: 60, interval: 2.4, tier: 2, burst: 10}
      - {enemy: helm, count: 9, interval: 1.5, tier: 2}
  - name: Stepping stones
    reward: 40
    groups:
      - {enemy: boulder, count: 5, interval: 3.8, tier: 3}
      - {enemy: mite, count: 24, interval: 0.35, tier: 3, delay: 6}
  # Beads merge where the crowd is squeezed.
  - name: Pressed together
    reward: 40
    groups:
      - {enemy: bead, count: 96, interval: 2.6, tier: 3, burst: 16}
  - name: Low tide
    reward: 40
    groups:
      - {enemy: drip, count: 70, interval: 2.3, tier: 3, burst: 10, reward: 1.5}
  - name: Ferrymen
    reward: 45
    groups:
      - {enemy: warden, count: 14, interval: 2.3, tier: 4, burst: 2}
      - {enemy: medic, count: 4, interval: 4, tier: 4}
  - name: Leeches
    reward: 45
    groups:
      - {enemy: oozer, count: 11, interval: 1.5, tier: 4}
      - {enemy: zip, count: 15, interval: 0.45, tier: 4, delay: 9}
  - name: Will-o'-the-wisps
    reward: 50
    groups:
      - {enemy: wisp, count: 24, interval: 2.8, tier: 5, burst: 4}
  - name: Iron queue
    reward: 50
    groups:
      - {enemy: helm, count: 45, interval: 1.8, tier: 4, burst: 5}
      - {enemy: medic, count: 6, interval: 2, tier: 4}
  - name: Rockfall
    reward: 55
    groups:
      - {enemy: boulder, count: 8, interval: 2.1, tier: 5}
      - {enemy: mite, count: 50, interval: 0.2, tier: 5, delay: 5}
  - name: Bottleneck
    reward: 55
    groups:
      - {enemy: blob, count: 16, interval: 4.7, tier: 5, burst: 4}
      - {enemy: bead, count: 40, interval: 0.26, tier: 5}
  - name: No room to pass
    reward: 55
    groups:
      - mix: {drip: 4, helm: 1, warden: 1, popper: 2}
        count: 90
        interval: 1.9
        tier: 5
        burst: 10
  - name: Magmaw wakes
    start: clear
    groups:
      - {enemy: magmaw, tier: 4, hp: 0.8}
      - {enemy: drip, count: 50, interval: 0.4, tier: 5}
      - {enemy: helm, count: 12, interval: 1.5, tier: 5}
      - {enemy: wisp, count: 12, interval: 0.75, tier: 5, delay: 14}
