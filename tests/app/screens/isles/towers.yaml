version: 1
towers:
  sling:
    name: Sling
    levels: [{cost: 50, range: 4, rate: 5, damage: {physical: 10}, weapon: pulse}]
  coil:
    name: Coil
    levels: [{cost: 50, range: 4, damage: {shock: 10}, weapon: pulse}]
  kiln:
    name: Kiln
    levels: [{cost: 50, range: 4, damage: {fire: 10}, weapon: pulse}]
