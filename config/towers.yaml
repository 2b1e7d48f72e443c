# yaml-language-server: $schema=schemas/towers.json
# Each tower has three levels and then a choice. A rank keeps whatever it leaves out from the
# level before it, except its name, blurb and cost. Range is in tiles and rate in shots a second.
version: 1
towers:
  dart:
    name: Dart
    blurb: Quick single shots
    levels:
      - {cost: 50, range: 3.2, rate: 1.6, damage: {physical: 7}, weapon: {projectile: {speed: 14}}}
      - {cost: 60, range: 3.5, rate: 1.9, damage: {physical: 14}}
      - {cost: 100, range: 3.8, rate: 2.2, damage: {physical: 25}}
    specialisations:
      needler:
        name: Needler
        blurb: Shoots three slimes at once
        cost: 220
        rate: 2.5
        damage: {physical: 20}
        weapon: {projectile: {art: needle, speed: 18, volley: 3}}
      harpoon:
        name: Harpoon
        blurb: Skewers a line and shoves it
        cost: 250
        range: 4.6
        rate: 0.9
        damage: {physical: 78}
        weapon: {projectile: {art: harpoon, speed: 22, pierce: 4}}
        effects: [knockback: {force: 1.2, along_shot: true}]
  cannon:
    name: Cannon
    blurb: Splash, knocks back
    levels:
      - cost: 100
        range: 3.3
        rate: 0.55
        damage: {physical: 20}
        hits_air: false
        weapon: {projectile: {art: shell, speed: 8, lobbed: true, splash: 0.9}}
        effects: [knockback: {force: 0.7}]
      - {cost: 100, range: 3.5, rate: 0.6, damage: {physical: 41}}
      - cost: 150
        range: 3.7
        damage: {physical: 68}
        weapon: {projectile: {art: shell, speed: 8, lobbed: true, splash: 1.1}}
        effects: [knockback: {force: 0.9}]
    specialisations:
      wrecking_ball:
        name: Wrecking Ball
        blurb: Huge knockback that stuns
        cost: 240
        rate: 0.5
        damage: {physical: 175}
        weapon: {projectile: {art: ball, speed: 9, lobbed: true, splash: 1.2}}
        effects: [knockback: {force: 2.6, along_shot: true}, inflict: {status: stunned}]
      napalm:
        name: Napalm
        blurb: Leaves a burning pool
        cost: 260
        damage: {fire: 100}
        weapon: {projectile: {art: firebomb, speed: 8, lobbed: true, splash: 1.1}}
        effects: [leave_pool: {pool: fire, power: 2}]
  frost:
    name: Frost
    blurb: Slows, then freezes
    levels:
      - cost: 80
        range: 2.8
        rate: 0.8
        damage: {cold: 5}
        weapon: {projectile: {art: shard, speed: 11, splash: 0.6}}
      - {cost: 70, range: 3, rate: 1.15, damage: {cold: 9}}
      - cost: 110
        range: 3.3
        rate: 1.4
        damage: {cold: 13}
        weapon: {projectile: {art: shard, speed: 11, splash: 0.8}}
    specialisations:
      blizzard:
        name: Blizzard
        blurb: Chills everything in range
        cost: 220
        range: 3
        rate: 1
        damage: {cold: 20}
        weapon: pulse
      glacier:
        name: Glacier
        blurb: Freezes a clump outright
        cost: 220
        range: 3.8
        rate: 0.5
        damage: {cold: 60}
        weapon: {projectile: {art: icicle, speed: 12, splash: 1.1}}
        effects: [inflict: {status: frozen}]
  tesla:
    name: Tesla
    blurb: Chain lightning
    levels:
      - {cost: 130, range: 2.8, rate: 0.8, damage: {shock: 12}, weapon: {chain: {jumps: 3}}}
      - {cost: 120, range: 3, damage: {shock: 26}, weapon: {chain: {jumps: 4}}}
      - {cost: 170, range: 3.2, damage: {shock: 47}, weapon: {chain: {jumps: 5}}}
    specialisations:
      storm:
        name: Storm
        blurb: A chain that barely fades
        cost: 280
        damage: {shock: 80}
        weapon: {chain: {jumps: 12, reach: 2, keeps: 0.92}}
      overload:
        name: Overload
        blurb: A blast that strips shields
        cost: 260
        rate: 0.6
        damage: {shock: 125}
        weapon: {pulse: {radius: 1.3}}
        effects: [shield: {share: 0}]
  acid:
    name: Acid
    blurb: Pools that corrode
    targeting: densest
    levels:
      - cost: 100
        range: 3.2
        rate: 0.3
        damage: {acid: 6}
        hits_air: false
        weapon: {projectile: {art: flask, speed: 7, lobbed: true}}
        effects: [leave_pool: {pool: acid}]
      - {cost: 100, range: 3.4, damage: {acid: 12}, effects: [leave_pool: {pool: acid, power: 2.2, size: 1.1}]}
      - {cost: 150, range: 3.6, damage: {acid: 22}, effects: [leave_pool: {pool: acid, power: 4, size: 1.2}]}
    specialisations:
      tar_pit:
        name: Tar Pit
        blurb: Adds tar, which slows and burns
        cost: 200
        weapon: {projectile: {art: tarball, speed: 7, lobbed: true}}
        effects: [leave_pool: {pool: tar}, leave_pool: {pool: acid, power: 7, size: 1.2}]
      geyser:
        name: Geyser
        blurb: Erupts, hits flyers, corrodes fully
        cost: 240
        rate: 0.5
        damage: {acid: 90}
        hits_air: true
        weapon: {pulse: {radius: 1.2}}
        effects: [inflict: {status: corroded, stacks: 4}, knockback: {force: 0.6}]
  prism:
    name: Prism
    blurb: A beam that pierces, sees the unseen
    targeting: strongest
    levels:
      - {cost: 140, range: 4.2, rate: 0.6, sees_hidden: true, damage: {fire: 19}, weapon: {beam: {most: 3}}}
      - {cost: 130, range: 4.5, damage: {fire: 40}, weapon: {beam: {most: 4}}}
      - {cost: 180, range: 4.8, damage: {fire: 76}, weapon: {beam: {most: 5}}}
    specialisations:
      sunlance:
        name: Sunlance
        blurb: Heats up on one target
        cost: 280
        range: 4.2
        rate: 4
        damage: {fire: 27}
        weapon: {beam: {most: 1, width: 0.14, ramp: 0.2, ramp_shots: 15}}
      railgun:
        name: Railgun
        blurb: Snipes afar, finishes the weak
        cost: 300
        range: 11
        rate: 0.35
        damage: {physical: 210}
        weapon: {beam: {most: 5, width: 0.16}}
        effects: [execute: {below: 0.25}]
  vortex:
    name: Vortex
    blurb: Drags a crowd together
    targeting: densest
    levels:
      - cost: 100
        range: 3
        rate: 0.35
        damage: {physical: 6}
        weapon: {pulse: {radius: 1.6, look: vortex}}
        effects: [drag: {force: 1.2}, lure: {seconds: 0.5}]
      - {cost: 80, range: 3.2, damage: {physical: 16}, effects: [drag: {force: 1.8}, lure: {seconds: 0.7}]}
      - cost: 130
        range: 3.4
        damage: {physical: 28}
        weapon: {pulse: {radius: 1.9, look: vortex}}
        effects: [drag: {force: 2.4}, lure: {seconds: 0.9}]
    specialisations:
      singularity:
        name: Singularity
        blurb: Crushes harder the bigger the crowd
        cost: 260
        damage: {physical: 42}
        effects: [drag: {force: 3}, lure: {seconds: 1}, crush: {each: 0.15, most: 15}]
      gale:
        name: Gale
        blurb: Blows slimes back up the road
        cost: 220
        rate: 0.3
        damage: {physical: 60}
        weapon: {pulse: {radius: 2, look: gust}}
        effects: [knockback: {force: 1.2, along_shot: true}, lure: {seconds: 0.9, toward: back}]
  beacon:
    name: Beacon
    blurb: Strengthens nearby towers
    # Beacons do not add up: a tower takes the aura of the highest rank that reaches it,
    # and between a War Drum and a Lighthouse it takes the best of each term.
    levels:
      - {cost: 90, range: 2.3, aura: [{increased: 0.15}]}
      - {cost: 90, range: 2.5, aura: [{flat: 1, increased: 0.22}]}
      - {cost: 130, range: 2.9, aura: [{flat: 2, increased: 0.3}, {stat: range, increased: 0.1}]}
    specialisations:
      war_drum:
        name: War Drum
        blurb: Faster fire and more damage
        cost: 260
        aura:
          - {flat: 2, increased: 0.3, more: 0.1}
          - {stat: range, increased: 0.1}
          - {stat: rate, increased: 0.2}
      lighthouse:
        name: Lighthouse
        blurb: Adds fire to shots, exposes slimes
        cost: 240
        range: 3.2
        rate: 0.7
        sees_hidden: true
        weapon: pulse
        effects: [inflict: {status: exposed}]
        aura:
          - {flat: 2, increased: 0.3}
          - {kind: fire, flat: 3}
          - {stat: range, increased: 0.1}

  # Devices push the way that the player faces them. `force` is the tiles that a slime of mass 1
  # slides, and `power` multiplies the slams that follow.
  piston:
    name: Piston
    blurb: Punches what passes
    aimed: true
    levels:
      - cost: 70
        range: 2.6
        rate: 0.35
        hits_air: false
        weapon: {lane: {width: 1.4, windup: 0.5}}
        effects: [knockback: {force: 3.5, along_shot: true}]
      - {cost: 80, range: 2.8, rate: 0.4, effects: [knockback: {force: 5, along_shot: true, power: 1.3}]}
      - cost: 120
        range: 3
        rate: 0.45
        weapon: {lane: {width: 1.7, windup: 0.5}}
        effects: [knockback: {force: 7, along_shot: true, power: 1.6}]
    specialisations:
      ram:
        name: Battering Ram
        blurb: A wide punch that throws the heavy
        cost: 220
        range: 3.6
        weapon: {lane: {width: 2.8, windup: 0.7}}
        effects: [knockback: {force: 12, along_shot: true, power: 1.7}]
      hammer:
        name: Hammer
        blurb: Quicker, with brutal slams
        cost: 220
        rate: 0.55
        effects: [knockback: {force: 8, along_shot: true, power: 2.6}]
  fan:
    name: Fan
    blurb: Blows the light and the flying
    aimed: true
    levels:
      - {cost: 60, range: 3.6, rate: 4, weapon: {lane: {width: 1.8, look: wind}}, effects: [blow: {speed: 1.6}]}
      - {cost: 60, range: 4, effects: [blow: {speed: 2.4}, press: {power: 0.4}]}
      - cost: 100
        range: 4.5
        weapon: {lane: {width: 2.4, look: wind}}
        effects: [blow: {speed: 3.2}, press: {power: 0.7}]
    specialisations:
      turbine:
        name: Turbine
        blurb: A gale that crushes against walls
        cost: 200
        range: 5
        effects: [blow: {speed: 5}, press: {power: 1.6}]
      chiller:
        name: Chiller
        blurb: An icy wind that freezes
        cost: 200
        damage: {cold: 2}
  bumper:
    name: Bumper
    blurb: On the road; bounces them off
    aimed: true
    site: road
    body: post
    levels:
      - cost: 65
        range: 0.45
        rate: 0.7
        hits_air: false
        weapon: {pulse: {look: bump}}
        effects: [knockback: {force: 2.8, along_shot: true, spread: 0.35, power: 0.8}]
      - {cost: 70, range: 0.55, rate: 0.8, effects: [knockback: {force: 4, along_shot: true, spread: 0.35}]}
      - cost: 110
        range: 0.65
        rate: 0.9
        effects: [knockback: {force: 5.5, along_shot: true, spread: 0.35, power: 1.3}]
    specialisations:
      pinball:
        name: Pinball
        blurb: Kicks hard and often
        cost: 190
        range: 0.8
        rate: 1.5
        effects: [knockback: {force: 8, along_shot: true, spread: 0.35, power: 1.6}]
      thorn:
        name: Thornpost
        blurb: Stabs even what it cannot move
        cost: 190
        range: 0.8
        damage: {physical: 70}
  dam:
    name: Dam
    blurb: Holds a crowd, then flings it
    aimed: true
    site: road
    body: barrier
    levels:
      - cost: 90
        range: 2.2
        rate: 0.1
        hits_air: false
        weapon: {dam: {strength: 45, longest: 6, holding: [press]}}
        effects: [knockback: {force: 2.8, along_shot: true, power: 0.8}]
      - cost: 90
        range: 2.4
        weapon: {dam: {strength: 80, longest: 7, holding: [press: {power: 1.3}]}}
        effects: [knockback: {force: 4, along_shot: true}]
      - cost: 130
        range: 2.6
        rate: 0.12
        weapon: {dam: {strength: 130, longest: 8, holding: [press: {power: 1.6}]}}
        effects: [knockback: {force: 5.5, along_shot: true, power: 1.2}]
    specialisations:
      press:
        name: Press
        blurb: Holds more, and crushes it
        cost: 230
        weapon: {dam: {strength: 220, longest: 9, holding: [press: {power: 2.8}]}}
      floodgate:
        name: Floodgate
        blurb: A huge throw when it opens
        cost: 170
        range: 3.2
        rate: 0.16
        effects: [knockback: {force: 10, along_shot: true, power: 2.2}]
  wall:
    name: Wall
    blurb: A cheap block for mazes
    site: field
    levels:
      - {cost: 10, range: 0}
