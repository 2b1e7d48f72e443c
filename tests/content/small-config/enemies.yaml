version: 1
enemies:
  drip:
    name: Drip
    hp: 20
  zip:
    name: Zip
    hp: 10
    speed: 2.5
  blob:
    name: Blob
    hp: 60
    resist: {fire: 0.25}
    behaviors:
      - split
      - on_death:
          effects:
            - summon: {enemy: zip, count: 2}
            - signal: {name: burst}
