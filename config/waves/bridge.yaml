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
      - {enemy: zip, count: 13, interval: 0.65, delay: 6}
      - {enemy: drip, count: 15, interval: 1}
  - name: Wide load
    reward: 25
    groups:
      - {enemy: blob, count: 8, interval: 4, burst: 2}
  - name: Midges
    reward: 30
    groups:
      - {enemy: mite, count: 60, interval: 6.5, tier: 3, burst: 20}
  - name: Shield wall
    reward: 30
    groups:
      - {enemy: helm, count: 12, interval: 2.6, tier: 2, burst: 2}
  - name: Marsh lights
    reward: 35
    groups:
      - {enemy: wisp, count: 14, interval: 1.1, tier: 2}
      - {enemy: drip, count: 10, interval: 1.6, tier: 2}
  - name: Short fuses
    reward: 35
    groups:
      - {enemy: popper, count: 40, interval: 4, tier: 2, burst: 10}
      - {enemy: helm, count: 7, interval: 2, tier: 2}
  - name: Stepping stones
    reward: 40
    groups:
      - {enemy: boulder, count: 8, interval: 2.1, tier: 2}
  # Beads merge where the crowd is squeezed.
  - name: Pressed together
    reward: 40
    groups:
      - {enemy: bead, count: 80, interval: 3.2, tier: 3, burst: 16}
  - name: Low tide
    reward: 40
    groups:
      - {enemy: drip, count: 40, interval: 4.7, tier: 3, burst: 10, reward: 1.5}
  - name: Ferrymen
    reward: 45
    groups:
      - {enemy: warden, count: 16, interval: 2, tier: 3, burst: 2}
      - {enemy: medic, count: 4, interval: 4, tier: 3}
  - name: Leeches
    reward: 45
    groups:
      - {enemy: oozer, count: 12, interval: 1.4, tier: 3}
      - {enemy: zip, count: 17, interval: 0.4, tier: 3, delay: 9}
  - name: Will-o'-the-wisps
    reward: 50
    groups:
      - {enemy: wisp, count: 28, interval: 2.3, tier: 4, burst: 4}
  - name: Iron queue
    reward: 50
    groups:
      - {enemy: helm, count: 25, interval: 3.5, tier: 4, burst: 5}
      - {enemy: medic, count: 3, interval: 5, tier: 4}
  - name: Rockfall
    reward: 55
    groups:
      - {enemy: boulder, count: 8, interval: 2.1, tier: 4}
      - {enemy: mite, count: 50, interval: 0.2, tier: 4, delay: 5}
  - name: Bottleneck
    reward: 55
    groups:
      - {enemy: blob, count: 16, interval: 4.7, tier: 4, burst: 4}
      - {enemy: bead, count: 45, interval: 0.23, tier: 4}
  - name: No room to pass
    reward: 55
    groups:
      - mix: {drip: 4, helm: 1, warden: 1, popper: 2}
        count: 80
        interval: 2.1
        tier: 4
        burst: 10
  - name: Magmaw wakes
    start: clear
    groups:
      - {enemy: magmaw, tier: 2, hp: 1.4}
      - {enemy: drip, count: 45, interval: 0.45, tier: 4}
      - {enemy: helm, count: 11, interval: 1.6, tier: 4}
      - {enemy: wisp, count: 11, interval: 0.8, tier: 4, delay: 14}
