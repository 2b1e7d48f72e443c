# yaml-language-server: $schema=schemas/enemies.json
# Slimes at tier 1. Speed is in tiles a second and radius in tiles. `tp` is the coins for a kill.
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
    blurb: Armoured against darts and shells. Slam it, drop it in a pit, or burn it.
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
    blurb: Shrugs off pushes, blows and the elements. Only acid eats into it.
    color: "#a39382"
    hp: 260
    speed: 0.9
    radius: 0.44
    mass: 8
    steadfast: 1
    tp: 14
    xp: 12
    lives: 3
    resist: {physical: 0.8, fire: 0.8, shock: 0.8, cold: 0.8, acid: -2.5}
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

  # These eight ask for a push, or refuse one.
  limpet:
    name: Limpet
    blurb: Clings, so that no push moves it. Freeze it once and it lets go for good.
    color: "#e0b98a"
    hp: 44
    speed: 1.15
    radius: 0.28
    tp: 5.5
    xp: 4
    resist: {physical: 0.9, fire: 0.9, shock: 0.9, acid: 0.9, cold: -3, impact: -1}
    behaviors:
      - on_spawn: {effects: [inflict: {status: clinging}]}
  rubber:
    name: Rubber
    blurb: Takes no slam, even from spikes. Throw it at the others, or shoot it.
    color: "#ff6f91"
    hp: 55
    speed: 1.4
    radius: 0.32
    mass: 1.6
    bounce: 1
    tp: 4.5
    xp: 4
    resist: {impact: 1}
  balloon:
    name: Balloon
    blurb: Floats over everything in a tough skin. Only wind moves it, and wind tears that skin.
    color: "#ff9e5e"
    hp: 32
    speed: 0.9
    radius: 0.34
    flying: true
    wind_only: true
    tp: 6
    xp: 5
    resist: {physical: 0.95, fire: 0.95, cold: 0.95, shock: 0.95, acid: 0.95}
    behaviors:
      - on_push:
          by: wind
          times: 100
          rest: 0.5
          effects: [inflict: {status: stretched}, hurt: {damage: {impact: 14}}]
  anchor:
    name: Anchor
    blurb: No push moves it or its neighbours. Focus your fire on it, then throw the rest.
    color: "#5d7ea8"
    hp: 80
    speed: 1.15
    radius: 0.36
    mass: 5
    steadfast: 1
    tp: 9
    xp: 7
    lives: 2
    behaviors:
      - every:
          seconds: 0.5
          effects: [area: {radius: 1.4, others: true, effects: [inflict: {status: steadied}]}]
  mole:
    name: Mole
    blurb: Burrows under the hottest stretch of road, once. Have a second line ready.
    color: "#9a7350"
    hp: 34
    speed: 1.4
    radius: 0.26
    tp: 3.5
    xp: 3
    behaviors:
      - under_fire: {heat: 0.3, effects: [inflict: {status: burrowed}]}
  crust:
    name: Crust
    blurb: Hardens under steady fire, and softens in peace. It is brittle, so slam it.
    color: "#c9a27e"
    hp: 75
    speed: 1.3
    radius: 0.28
    mass: 1.2
    tp: 4.5
    xp: 4
    resist: {impact: -2.2}
    behaviors:
      - on_hit: {times: 100, rest: 0.3, effects: [inflict: {status: hardened}]}
  sapper:
    name: Sapper
    blurb: Its jam jumps between towers that touch. Leave gaps, or stop it early.
    color: "#e8e05a"
    hp: 60
    speed: 1.5
    radius: 0.27
    tp: 6
    xp: 5
    behaviors:
      - every:
          seconds: 4
          warning: 0.6
          radius: 2
          effects: [jam: {radius: 2, seconds: 3, jumps: true}, show: {name: jam, radius: 2}]
  shade:
    name: Shade
    blurb: Unseen until it is bumped or lit, and half real even then. A Prism finds it and burns it.
    color: "#7c6f9e"
    hp: 30
    speed: 1.6
    radius: 0.25
    mass: 0.9
    tp: 3.2
    xp: 3
    resist: {physical: 0.9, impact: 0.9, shock: 0.9, acid: 0.9, cold: 0.9, fire: -3}
    behaviors:
      - on_spawn: {effects: [inflict: {status: unseen}]}
      - on_push: {times: 1, effects: [inflict: {status: spotted}]}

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
  carapace:
    name: Carapace
    blurb: Shots glance off its shell. Slam it into a wall, and fire while the shell is cracked.
    color: "#3fae9c"
    boss: true
    hp: 700
    speed: 0.7
    radius: 0.62
    mass: 1.5
    bounce: 0.6
    tp: 180
    xp: 120
    lives: 20
    resist: {physical: 1, fire: 1, cold: 1, shock: 1, acid: 1, impact: 0.75}
    immune: [stunned, frozen, corroded, exposed]
    behaviors:
      - on_push:
          by: slam
          times: 100
          rest: 1
          effects: [inflict: {status: cracked}, show: {name: stomp, radius: 1}]
      - phase: {below: 0.5, say: "My shell!", effects: [signal: {name: shell_guard}]}
