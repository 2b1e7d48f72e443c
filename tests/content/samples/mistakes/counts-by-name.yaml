# Meant: ten drips and two blobs.
waves:
  - enemies: {drip: 10, blob: 2}
