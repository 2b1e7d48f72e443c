version: 1
enemies:
  goo: {name: Goo, blurb: Soft., hp: 20, speed: 2, tp: 2, xp: 30}
  tin: {name: Tin, blurb: Hard., hp: 40, speed: 2, tp: 2, xp: 5, resist: {physical: 0.5, fire: -0.25}}
  moth: {name: Moth, hp: 10, speed: 2, flying: true}
  ogre: {name: Ogre, hp: 90, speed: 1.5, radius: 0.4, lives: 2, boss: true}
