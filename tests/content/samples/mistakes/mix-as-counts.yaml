# Meant: ten drips and four zips.
waves:
  - groups:
      - mix: {drip: 10, zip: 4}
