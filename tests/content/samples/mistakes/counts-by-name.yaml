# Ten drips and two blobs, which 1.0.0 refused.
waves:
  - enemies: {drip: 10, blob: 2}
