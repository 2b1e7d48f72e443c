# yaml-language-server: $schema=../schemas/waves.json
# The route turns with the tide, and shades are unseen until they are lit.
version: 1
name: Tide Flats
first_countdown: 30
countdown: 11
waves:
  - name: Low water
    reward: 20
    groups:
      - {enemy: drip, count: 30, burst: 10, interval: 6}
  - name: Sandpipers
    reward: 25
    groups:
      - {enemy: zip, count: 24, burst: 8, interval: 6, hp: 1.4}
      - {enemy: drip, count: 12, burst: 6, interval: 8, hp: 1.4, delay: 3}
  - name: The tide turns
    reward: 25
    groups:
      - {enemy: drip, count: 36, burst: 12, interval: 6, hp: 1.7}
  - name: Sea mist
    reward: 30
    groups:
      - {enemy: shade, count: 48, burst: 12, interval: 5, tier: 2}
  - name: Gulls
    reward: 30
    groups:
      - {enemy: wisp, count: 30, burst: 10, interval: 6}
  - name: Jellyfish
    reward: 35
    groups:
      - {enemy: blob, count: 12, burst: 4, interval: 6, hp: 1.7}
  - name: Sandcastles
    reward: 35
    groups:
      - {enemy: crust, count: 42, burst: 14, interval: 6, tier: 2, hp: 1.2, formation: wall}
  - name: Beachcombing
    reward: 40
    groups:
      - {enemy: drip, count: 60, burst: 20, interval: 6, tier: 2, reward: 1.5}
  - name: Rock pools
    reward: 40
    groups:
      - {enemy: limpet, count: 24, burst: 8, interval: 6, tier: 2, hp: 1.4}
      - {enemy: shade, count: 30, burst: 10, interval: 6, tier: 2, hp: 1.4, delay: 3}
  - name: Beach balls
    reward: 45
    groups:
      - {enemy: rubber, count: 24, burst: 8, interval: 6, tier: 4}
      - {enemy: drip, count: 36, burst: 12, interval: 6, tier: 5}
  - name: Lugworms
    reward: 45
    groups:
      - {enemy: mole, count: 45, burst: 15, interval: 6, tier: 2, hp: 1.4}
  - name: Fog bank
    reward: 50
    groups:
      - {enemy: shade, count: 60, burst: 20, interval: 6, tier: 4, hp: 1.4}
  - name: Spring tide
    groups:
      - {enemy: crust, count: 54, burst: 18, interval: 7, tier: 3, hp: 1.7, formation: wall}
      - {enemy: shade, count: 30, burst: 10, interval: 7, tier: 3, hp: 1.7, delay: 3}
      - {enemy: wisp, count: 15, burst: 5, interval: 7, tier: 2, hp: 1.7}
