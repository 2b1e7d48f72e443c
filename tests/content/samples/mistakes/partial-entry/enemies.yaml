# Meant: a tougher blob.
enemies:
  blob: {name: Blob, hp: 90, speed: 1.2}
