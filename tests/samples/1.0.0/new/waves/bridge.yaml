# yaml-language-server: $schema=../schemas/waves.json
# Big bursts, so that a queue forms at the bridge.
version: 1
name: Long Bridge
waves:
  - name: Toll free
    reward: 20
    groups:
      - {enemy: drip, count: 20, interval: 4.5, burst: 4}
  - name: Bog trotters
    reward: 25
    groups:
      - {enemy: zip, count: 15, interval: 5.5, burst: 5, delay: 6}
      - {enemy: drip, count: 15, interval: 9, burst: 5}
  - name: Wide load
    reward: 25
    groups:
      - {enemy: blob, count: 8, interval: 5.5, burst: 2}
  - name: Midges
    reward: 30
    groups:
      - {enemy: mite, count: 120, interval: 3.5, burst: 20}
  - name: Shield wall
    reward: 30
    groups:
      - {enemy: helm, count: 30, interval: 4.5, burst: 6}
  - name: Marsh lights
    reward: 30
    groups:
      - {enemy: wisp, count: 21, interval: 9, tier: 2, burst: 7}
      - {enemy: drip, count: 15, interval: 9, tier: 2, burst: 5}
  - name: Short fuses
    reward: 35
    groups:
      - {enemy: popper, count: 50, interval: 4, tier: 3, burst: 10}
      - {enemy: helm, count: 8, interval: 5.5, tier: 3, burst: 2}
  - name: Stepping stones
    reward: 35
    groups:
      - {enemy: boulder, count: 9, interval: 10, tier: 3, burst: 3}
      - {enemy: mite, count: 36, interval: 3.5, tier: 3, burst: 9, delay: 6}
  # Beads merge where the crowd is squeezed.
  - name: Pressed together
    reward: 40
    groups:
      - {enemy: bead, count: 80, interval: 4.5, tier: 3, burst: 16}
  - name: Low tide
    reward: 40
    groups:
      - {enemy: drip, count: 60, interval: 3.5, tier: 3, burst: 10, reward: 1.5}
  - name: Ferrymen
    reward: 40
    groups:
      - {enemy: warden, count: 25, interval: 4.5, tier: 3, burst: 5}
      - {enemy: medic, count: 6, interval: 12, tier: 3, burst: 3}
  - name: Leeches
    reward: 45
    groups:
      - {enemy: oozer, count: 15, interval: 10, tier: 4, burst: 5}
      - {enemy: zip, count: 21, interval: 4, tier: 4, burst: 7, delay: 9}
  - name: Will-o'-the-wisps
    reward: 45
    groups:
      - {enemy: wisp, count: 35, interval: 4.5, tier: 5, burst: 7}
  - name: Iron queue
    reward: 50
    groups:
      - {enemy: helm, count: 35, interval: 4.5, tier: 5, burst: 7}
      - {enemy: medic, count: 4, interval: 12, tier: 5, burst: 2}
  - name: Rockfall
    reward: 50
    groups:
      - {enemy: boulder, count: 12, interval: 10, tier: 5, burst: 4}
      - {enemy: mite, count: 80, interval: 3.5, tier: 5, burst: 16, delay: 5}
  - name: Bottleneck
    reward: 50
    groups:
      - {enemy: blob, count: 24, interval: 3.5, tier: 5, burst: 4}
      - {enemy: bead, count: 56, interval: 4.5, tier: 5, burst: 14}
  - name: No room to pass
    reward: 55
    groups:
      - {mix: {drip: 4, helm: 1, warden: 1, popper: 2}, count: 130, interval: 5, tier: 5, burst: 26}
  - name: Magmaw wakes
    start: clear
    groups:
      - {enemy: magmaw, tier: 4, hp: 1.1}
      - {enemy: drip, count: 70, interval: 6.5, tier: 5, burst: 14}
      - {enemy: helm, count: 18, interval: 10.5, tier: 5, burst: 6}
      - {enemy: wisp, count: 18, interval: 5.5, tier: 5, burst: 6, delay: 14}
