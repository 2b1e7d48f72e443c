# A small game with round numbers, so that the tests of the rules do not depend on the balance.
rules:
  refund: 0.5
  early_call: 2
  level_xp: 100
  level_xp_step: 50
  kill_score: 10
  wave_score: 100
  life_score: 1000
  tiers: [{}, {hp: 3, size: 2, speed: 2, reward: 5}]
  difficulties:
    normal: {name: Normal}
    hard: {name: Hard, hp: 2, speed: 1.5, tp: 0.5, score: 2}

damage:
  plain: {name: Plain}
  magic: {name: Magic}
  physical:
    name: Physical
    effects: [react: {status: frozen, effects: [hurt: {times: 2}]}]
  fire:
    name: Fire
    effects: [inflict: burning, react: {status: tarred, effects: [inflict: blazing]}]
  cold: {name: Cold, effects: [inflict: chilled]}
  shock:
    name: Shock
    effects: [react: {status: corroded, consume: false, effects: [hurt: {times: 0.5}]}]
  acid: {name: Acid, effects: [inflict: corroded]}

statuses:
  pinned: {name: Pinned, seconds: 400, slow: 1}
  burning: {name: Burning, seconds: 2, damage: {fire: 4}}
  blazing: {name: Blazing, seconds: 1, stacking: extend, max_stacks: 3, damage: {fire: 20}}
  poisoned: {name: Poisoned, seconds: 2, stacking: stack, max_stacks: 3, damage: {plain: 2}}
  chilled: {name: Chilled, seconds: 3, stacking: stack, max_stacks: 3, slow: 0.25, becomes: frozen}
  frozen: {name: Frozen, seconds: 1, stacking: ignore, slow: 1, immunity: 2}
  corroded: {name: Corroded, seconds: 4, stacking: stack, max_stacks: 2, weaken: 0.1}
  tarred: {name: Tarred, seconds: 4, slow: 0.5}
  hasted: {name: Hasted, seconds: 4, slow: -1, removes: [chilled]}

pools:
  brine: {name: Brine, radius: 1, seconds: 2, damage: {plain: 10}}
  tar: {name: Tar, radius: 1, seconds: 2, effects: [inflict: tarred]}

enemies:
  drip: {name: Drip, hp: 100, speed: 1, tp: 10, xp: 4}
  tank: {name: Tank, hp: 100000, speed: 1}
  helm: {name: Helm, hp: 100, speed: 1, mass: 2, resist: {plain: 0.5, magic: -0.5}}
  rock: {name: Rock, hp: 100, speed: 1, steadfast: 1, lives: 3, immune: [burning]}
  wisp: {name: Wisp, hp: 100, speed: 1, flying: true}
  zip: {name: Zip, hp: 20, speed: 5, radius: 0.15, tp: 1, xp: 1}
  king: {name: King, hp: 1000, speed: 1, boss: true}
  blob:
    name: Blob
    hp: 80
    speed: 1
    radius: 0.4
    tp: 8
    xp: 16
    behaviors: [split_on_death: {children: 2, generations: 2, size: 0.5, hp: 0.5, reward: 0.5}]
  popper:
    name: Popper
    hp: 10
    speed: 1
    xp: 1
    behaviors: [on_death: {effects: [area: {radius: 0.5, effects: [hurt: {damage: {plain: 10}}]}]}]
  bead: {name: Bead, hp: 10, speed: 1, radius: 0.3, xp: 1, behaviors: [merge: {bonus: 0.5, after: 1}]}
  oozer:
    name: Oozer
    hp: 100
    speed: 1
    behaviors: [on_hit: {times: 2, rest: 1, effects: [summon: {enemy: zip, count: 3}]}]

towers:
  ray:
    name: Ray
    levels:
      - {cost: 100, range: 3, rate: 1, damage: {plain: 10}, weapon: {beam: {most: 1}}}
      - {cost: 50, damage: {plain: 20}}
    specialisations:
      long: {cost: 200, range: 6}
      quick: {cost: 200, rate: 4}
  dart:
    name: Dart
    levels: [{cost: 50, range: 4, damage: {plain: 10}, weapon: {projectile: {speed: 6}}}]
  cannon:
    name: Cannon
    levels:
      - cost: 100
        range: 4
        damage: {physical: 20}
        hits_air: false
        weapon: {projectile: {speed: 6, lobbed: true, splash: 1}}
        effects: [knockback: {force: 2}, leave_pool: brine]
  vortex:
    name: Vortex
    levels:
      - cost: 100
        range: 4
        damage: {cold: 1}
        weapon: {pulse: {radius: 2}}
        effects: [drag: {force: 2}, lure: {seconds: 0.5}]
  drum:
    name: Drum
    levels:
      - {cost: 100, range: 2, aura: [{flat: 2, increased: 0.25, more: 0.5}]}
      - {cost: 100, aura: [{kind: magic, flat: 4}, {stat: rate, more: 1}, {stat: range, flat: 1}]}
  wall: {name: Wall, levels: [{cost: 10, range: 0}]}

abilities:
  smite: {name: Smite, cooldown: 10, radius: 1, damage: {plain: 40}}
  shove: {name: Shove, cooldown: 1, radius: 2, effects: [knockback: {force: 1}]}

perks:
  sharp: {name: Sharp, modifiers: [{increased: 0.5}]}
  sharper: {name: Sharper, cost: 2, requires: [sharp], modifiers: [{more: 1}]}
  hearty: {name: Hearty, lives: 5}
