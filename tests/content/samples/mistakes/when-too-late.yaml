# The signal is over before the wave that waits for it starts.
waves:
  - groups: [{enemy: drip, count: 3, signal: scouts}]
  - start: clear
    groups: [{enemy: drip}, {enemy: zip, count: 9, when: scouts}]
