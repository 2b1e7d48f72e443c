version: 1
enemies:
  goo: {name: Goo, hp: 5, speed: 4, tp: 2, xp: 3}
  tin: {name: Tin, hp: 900, speed: 6, lives: 2, resist: {physical: 0.75, shock: -0.5}}
  ogre: {name: Ogre, hp: 5, speed: 4, boss: true}
