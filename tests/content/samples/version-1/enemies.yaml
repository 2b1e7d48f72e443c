version: 1
enemies:
  gumdrop: {name: Gumdrop, blurb: Plain and sweet, color: "#f06080", hp: 12, tp: 3, xp: 2}
  floss: {name: Floss, art: gumdrop, hp: 6, speed: 2, flying: true, immune: [glazed], xp: 1}
  pip:
    name: Pip
    art: gumdrop
    hp: 4
    radius: 0.15
    behaviors: [merge: {bonus: 0.5, largest: 0.3, after: 1}]
  jelly:
    name: Jelly
    art: gumdrop
    hp: 20
    resist: {thump: 0.25, sugar: -0.5}
    behaviors:
      - split_on_death: {children: 3, generations: 1, size: 0.6, hp: 0.4, reward: 0.3, throw: 0.5}
      - on_spawn: {effects: [shield: {share: 0.2}]}
  trifle:
    name: Trifle
    art: gumdrop
    boss: true
    hp: 150
    speed: 0.7
    radius: 0.45
    mass: 8
    steadfast: 0.5
    tp: 40
    xp: 20
    lives: 5
    behaviors:
      - every:
          seconds: 3
          times: 2
          below: 0.9
          above: 0.1
          warning: 1
          say: Seconds!
          radius: 1.5
          effects:
            - jam: {radius: 1.5, seconds: 1}
            - heal: {share: 0.05, bosses: true}
            - area: {radius: 1, most: 2, others: true, effects: [devour: {heal: 0.02}]}
      - phase:
          below: 0.5
          say: Sugar rush!
          effects: [dash: {tiles: 1}, inflict: {status: fizzy}, signal: {name: trifle_hurt}]
      - on_hit: {times: 2, rest: 1, effects: [shield: {share: 0.05, bosses: true}]}
      - on_death: {effects: [summon: {enemy: pip, count: 4}]}
