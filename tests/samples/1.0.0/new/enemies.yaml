# yaml-language-server: $schema=schemas/enemies.json
# Slimes at tier 1. Speed is in tiles a second and radius in tiles.
version: 1
enemies:
  drip:
    name: Drip
    blurb: A plain slime.
    color: "#7be08a"
    hp: 24
    speed: 1.5
    radius: 0.25
    tp: 2.4
    xp: 2
  zip:
    name: Zip
    blurb: Fast and light. Slow it, or throw it back.
    color: "#ffd166"
    hp: 16
    speed: 2.8
    radius: 0.21
    mass: 0.7
    tp: 2.4
    xp: 2
    resist: {cold: -0.5}
  mite:
    name: Mite
    blurb: Comes in swarms. Hit many at once.
    color: "#4fd8c4"
    hp: 7
    speed: 1.9
    radius: 0.14
    mass: 0.5
    tp: 0.55
    xp: 0.5
  helm:
    name: Helm
    blurb: Armoured against blows. Shock it, burn it or corrode it.
    color: "#7aa2f0"
    hp: 60
    speed: 1.15
    radius: 0.3
    mass: 2
    tp: 5.5
    xp: 4
    resist: {physical: 0.75, shock: -0.25}
  blob:
    name: Blob
    blurb: Splits in two, twice. Splash and pools catch the children.
    color: "#f77fc1"
    hp: 56
    speed: 1.2
    radius: 0.42
    mass: 2.5
    tp: 3.2
    xp: 4
    behaviors:
      - split_on_death: {children: 2, generations: 2, size: 0.72, hp: 0.5, reward: 0.5}
  wisp:
    name: Wisp
    blurb: Flies straight at the crystal, above pools and cannon fire. Acid barely hurts it.
    color: "#cdb4ff"
    hp: 22
    speed: 1.1
    radius: 0.24
    mass: 0.7
    flying: true
    tp: 4
    xp: 3
    resist: {acid: 0.8}
  medic:
    name: Medic
    blurb: Heals its neighbours. Pick it off, or scatter the pack.
    color: "#fff0f0"
    hp: 55
    speed: 1.25
    radius: 0.28
    tp: 6.5
    xp: 5
    resist: {acid: 0.6}
    behaviors:
      - every:
          seconds: 2
          effects:
            - area: {radius: 1.6, others: true, most: 6, effects: [heal: {share: 0.12}]}
            - show: {name: heal, radius: 1.6}
  warden:
    name: Warden
    blurb: Shields its neighbours and earths lightning. Snipe it, or strip the shields.
    color: "#6fe3ff"
    hp: 70
    speed: 1.2
    radius: 0.3
    mass: 1.5
    tp: 7
    xp: 6
    resist: {shock: 0.75, cold: 0.7}
    behaviors:
      - on_spawn: {effects: [shield: {share: 0.5}]}
      - every:
          seconds: 4
          effects:
            - area: {radius: 1.6, others: true, most: 6, effects: [shield: {share: 0.4}]}
            - show: {name: shield, radius: 1.6}
  boulder:
    name: Boulder
    blurb: Shrugs off pushes and the elements. Corrode it, or freeze and shatter it.
    color: "#a39382"
    hp: 260
    speed: 0.9
    radius: 0.44
    mass: 8
    steadfast: 1
    tp: 14
    xp: 12
    lives: 3
    resist: {fire: 0.75, shock: 0.5, cold: 0.65, acid: -0.25}
  popper:
    name: Popper
    blurb: Explodes, hurting slimes and jamming close towers. Pack them, and set one off.
    color: "#ff7a45"
    hp: 30
    speed: 1.6
    radius: 0.25
    tp: 2.4
    xp: 2
    behaviors:
      - on_death:
          effects:
            - area:
                radius: 1
                effects: [hurt: {damage: {physical: 32}}, knockback: {force: 0.8}]
            - jam: {radius: 1.4, seconds: 1.5}
            - show: {name: explode, radius: 1}
  oozer:
    name: Oozer
    blurb: Sheds mites when hit. Use a few big hits, or have splash ready.
    color: "#a86be0"
    hp: 130
    speed: 1.05
    radius: 0.38
    mass: 3
    tp: 6.5
    xp: 6
    lives: 2
    resist: {acid: 0.6}
    behaviors:
      - on_hit: {times: 5, rest: 0.6, effects: [summon: {enemy: mite, count: 2}]}
  bead:
    name: Bead
    blurb: Merges when pressed together. Kill them early, and do not bunch them.
    color: "#cfd8e6"
    hp: 14
    speed: 1.6
    radius: 0.17
    mass: 0.7
    tp: 1.5
    xp: 1
    resist: {fire: 0.6, acid: 0.6, shock: -0.25}
    behaviors:
      - merge: {bonus: 0.15, largest: 0.45}
  droplet:
    name: Droplet
    blurb: Nothing alone. It never comes alone.
    color: "#58b7ff"
    hp: 6
    speed: 1.5
    radius: 0.08
    mass: 0.8
    tp: 0.15
    xp: 0.1

  # Bosses. `warning` announces a move; `above` and `below` tie it to a phase.
  king:
    name: King Slime
    blurb: Calls his guard, then leaps for the crystal.
    color: "#9be05a"
    boss: true
    hp: 2200
    speed: 0.8
    radius: 0.7
    mass: 30
    steadfast: 1
    tp: 120
    xp: 80
    lives: 10
    immune: [stunned]
    behaviors:
      - every:
          seconds: 8
          above: 0.5
          times: 5
          warning: 1.5
          say: Guards!
          effects: [summon: {enemy: drip, count: 5}]
      - phase: {below: 0.5, say: "To me, all of you!", effects: [signal: {name: royal_guard}]}
      - every:
          seconds: 7
          below: 0.5
          warning: 1.5
          say: Leap!
          radius: 1.2
          effects: [dash: {tiles: 2.5}, show: {name: stomp, radius: 1.4}]
  magmaw:
    name: Magmaw
    blurb: Jams the towers near it, and eats its own army. Keep your distance.
    color: "#ff5a36"
    boss: true
    hp: 4200
    speed: 0.75
    radius: 0.72
    mass: 40
    steadfast: 1
    tp: 160
    xp: 110
    lives: 12
    resist: {fire: 0.6, cold: -0.25}
    immune: [stunned, burning, tarred]
    behaviors:
      - every:
          seconds: 9
          warning: 2
          say: Eruption!
          radius: 2.6
          effects: [jam: {radius: 2.6, seconds: 4}, show: {name: jam, radius: 2.6}]
      - every:
          seconds: 6
          below: 0.7
          times: 6
          warning: 1
          say: Hungry!
          radius: 1.6
          effects:
            - area: {radius: 1.6, others: true, most: 3, effects: [devour: {heal: 0.02}]}
      - phase:
          below: 0.35
          say: RAAAGH!
          effects: [area: {radius: 4, effects: [inflict: {status: hasted}]}]
  queen:
    name: Crystal Queen
    blurb: Shields herself and calls wisps. Her fall frees her blobs.
    color: "#b48cff"
    boss: true
    hp: 5200
    speed: 0.75
    radius: 0.7
    mass: 30
    steadfast: 1
    tp: 200
    xp: 140
    lives: 15
    resist: {cold: 0.4, shock: 0.2}
    immune: [stunned, chilled, frozen]
    behaviors:
      - every:
          seconds: 12
          above: 0.5
          warning: 2
          say: Mirror veil!
          radius: 2.2
          effects:
            - shield: {share: 0.08, bosses: true}
            - area: {radius: 2.2, effects: [shield: {share: 0.4}]}
            - show: {name: shield, radius: 2.2}
      - phase: {below: 0.5, say: "Rise, my court!", effects: [signal: {name: court}]}
      - every:
          seconds: 8
          below: 0.5
          times: 4
          warning: 1.5
          say: Fly!
          effects: [summon: {enemy: wisp, count: 4}]
      - on_death: {effects: [summon: {enemy: blob, count: 4}]}
