# yaml-language-server: $schema=../schemas/waves.json
# Each tide waits for the last to drain. A `reward` factor keeps the kills from paying a fortune.
version: 1
name: The Flood
start: clear
first_countdown: 40
countdown: 8
templates:  # only a place for anchors: `<<: *tide` copies one, and the keys beside it win
  tide: &tide {enemy: droplet, interval: 0.1}
waves:
  - {name: A trickle, reward: 80, groups: [{<<: *tide, count: 300, burst: 3}]}
  - {name: A stream, reward: 90, groups: [{<<: *tide, count: 700, burst: 7}]}
  - name: Breakers
    reward: 100
    groups: [{<<: *tide, count: 400, burst: 16, repeat: 3, pause: 3, tier: 2, reward: 0.7}]
  - name: Driftwood
    reward: 110
    groups:
      - {<<: *tide, count: 1200, burst: 10, tier: 2, reward: 0.7}
      - {enemy: blob, count: 8, interval: 1.5, tier: 2}
  - name: High tide
    reward: 120
    groups: [{<<: *tide, count: 2400, burst: 16, tier: 3, reward: 0.5}]
  - name: Sea mines
    reward: 130
    groups:
      - {<<: *tide, count: 1500, burst: 12, tier: 4, reward: 0.5}
      - {enemy: popper, count: 20, interval: 0.6, tier: 3}
  - name: Spray and stones
    reward: 140
    groups:
      - {<<: *tide, count: 1500, burst: 12, tier: 4, reward: 0.5}
      - {enemy: boulder, count: 5, interval: 2.5, tier: 3}
      - {enemy: wisp, count: 12, tier: 2, delay: 6}
  - name: The Flood
    groups: [{<<: *tide, count: 4500, burst: 20, tier: 5, hp: 1.5, reward: 0.3}]
