version: 1
enemies:
  goo: {name: Goo, hp: 400, speed: 2, radius: 0.25}
  lump: {name: Lump, hp: 400, speed: 2, radius: 0.25, mass: 4}
