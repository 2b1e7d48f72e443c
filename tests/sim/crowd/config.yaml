# The rules of throwing and their devices, in round numbers. It lies over ../config.yaml.
rules:
  turn_cost: 10
  spare_shots: true
  throwing:
    from_push: 1.5
    grip: 0.08
    brace: 1
    braced: 0.75
    damage: impact
    slam: {hp: 10, share: 0.1}
    pressure: {hp: 2, share: 0.02}
    passed_on: 0.5
    pit: {takes: 1, recovery: 20}
    spikes: {takes: 1, recovery: 20}
    spike_factor: 3
    combo_tp: 0.5
    combo_score: 1
    combo_most: 2

damage:
  impact: {name: Impact}

statuses:
  tarred: {name: Tarred, seconds: 4, slow: 0.5, slide: 0.5}
  glazed: {name: Glazed, seconds: 4, slide: 1.5}
  rooted: {name: Rooted, seconds: 2, steadfast: 1}
  veiled: {name: Veiled, seconds: 4, hidden: true}
  buried: {name: Buried, seconds: 4, invulnerable: true}

enemies:
  clay: {name: Clay, hp: 100, speed: 1, bounce: 0}
  ball: {name: Ball, hp: 100, speed: 1, bounce: 1}
  glass: {name: Glass, hp: 1, speed: 1, tp: 10, xp: 4}
  kite: {name: Kite, hp: 100, speed: 1, flying: true, wind_only: true}
  ghost: {name: Ghost, hp: 100, speed: 1, steadfast: 1, resist: {plain: 1}}

towers:
  piston:
    name: Piston
    aimed: true
    levels:
      - cost: 100
        range: 3
        rate: 0.5
        hits_air: false
        weapon: {lane: {width: 2, windup: 0.5}}
        effects: [knockback: {force: 6, along_shot: true}]
      - {cost: 50, effects: [knockback: {force: 6, along_shot: true, power: 2}]}
  fan:
    name: Fan
    aimed: true
    levels:
      - cost: 100
        range: 5
        rate: 5
        weapon: {lane: {width: 3, look: wind}}
        effects: [blow: {speed: 2}, press]
  bumper:
    name: Bumper
    aimed: true
    site: road
    body: post
    levels:
      - cost: 50
        range: 0.5
        hits_air: false
        weapon: {pulse: {look: bump}}
        effects: [knockback: {force: 3, along_shot: true}]
  dam:
    name: Dam
    aimed: true
    site: road
    body: barrier
    levels:
      - cost: 100
        range: 2
        rate: 0.3
        hits_air: false
        weapon: {dam: {strength: 50, longest: 10, holding: [press]}}
        effects: [knockback: {force: 3, along_shot: true}]
  block: {name: Block, site: field, levels: [{cost: 10, range: 0}]}

abilities:
  shove:
    name: Shove
    cooldown: 1
    radius: 2
    aimed: true
    effects: [knockback: {force: 4, along_shot: true}]
