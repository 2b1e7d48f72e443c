# yaml-language-server: $schema=schemas/perks.json
# Bought with perk points (SP), one for each full bar of XP. They last for the match.
# `modifiers` change numbers. `effects` are added to each shot of `tower`, or to each
# cast of `ability`. The campaign offers three at a time, and one with `needs` only with such a tower.
version: 1
perks:
  # Might: hit harder, and throw further.
  sharp:
    name: Whetstone
    branch: Might
    blurb: 8% increased damage.
    modifiers: [{increased: 0.08}]
  heavy:
    name: Heavy Hands
    branch: Might
    blurb: Pushes and pulls are 35% stronger, with 6% increased physical damage.
    requires: [sharp]
    modifiers: [{stat: push, increased: 0.35}, {kind: physical, increased: 0.06}]
  quick:
    name: Quick Hands
    branch: Might
    blurb: Towers fire 8% faster.
    requires: [sharp]
    modifiers: [{stat: rate, increased: 0.08}]
  shell_shock:
    name: Shell Shock
    branch: Might
    blurb: Cannon shells leave slimes Exposed.
    requires: [heavy]
    tower: cannon
    effects: [inflict: {status: exposed}]
  finisher:
    name: Finisher
    branch: Might
    blurb: Darts kill any slime below 15% HP, bosses aside.
    requires: [quick]
    tower: dart
    effects: [execute: {below: 0.15}]
  undertow:
    name: Undertow
    branch: Might
    blurb: A vortex strips the shields from all that it catches.
    requires: [heavy]
    tower: vortex
    effects: [shield: {share: 0}]
  overwhelm:
    name: Overwhelm
    branch: Might
    blurb: 18% more damage.
    cost: 2
    requires: [heavy, quick]
    modifiers: [{more: 0.18}]

  # Alchemy: the elements, and ways to combine them.
  potent:
    name: Potent Brew
    branch: Alchemy
    blurb: 12% increased fire, cold, shock and acid damage.
    needs: [frost, tesla, acid, prism]
    modifiers:
      - {kind: fire, increased: 0.12}
      - {kind: cold, increased: 0.12}
      - {kind: shock, increased: 0.12}
      - {kind: acid, increased: 0.12}
  lingering:
    name: Thick Brew
    branch: Alchemy
    blurb: Pools last 30% longer.
    needs: [acid, tar]
    requires: [potent]
    modifiers: [{stat: pool_time, increased: 0.3}]
  deep_cold:
    name: Deep Cold
    branch: Alchemy
    blurb: Frost chills twice with each hit, so it freezes in half the hits.
    requires: [potent]
    tower: frost
    effects: [inflict: {status: chilled}]
  pitch:
    name: Pitch Flasks
    branch: Alchemy
    blurb: Acid towers tar the slimes that they hit, ready for fire.
    requires: [lingering]
    tower: acid
    effects: [area: {radius: 0.8, effects: [inflict: {status: tarred}]}]
  thunderclap:
    name: Thunderclap
    branch: Alchemy
    blurb: Lightning throws slimes away from the tower.
    requires: [deep_cold]
    tower: tesla
    effects: [knockback: {force: 0.5, along_shot: true}]
  scorch:
    name: Scorched Earth
    branch: Alchemy
    blurb: A prism's beam leaves a small fire where it lands.
    cost: 2
    requires: [lingering]
    tower: prism
    effects: [leave_pool: {pool: embers}]
  catalyst:
    name: Catalyst
    branch: Alchemy
    blurb: Every shot that hits a frozen slime corrodes it three times over.
    needs: [frost, freeze]
    requires: [deep_cold]
    effects: [react: {status: frozen, consume: false, effects: [inflict: {status: corroded, stacks: 3}]}]

  # Craft: the purse, the abilities and the crystal.
  thrift:
    name: Thrift
    branch: Craft
    blurb: Towers cost 6% less.
    modifiers: [{stat: cost, increased: -0.06}]
  bounty:
    name: Bounty
    branch: Craft
    blurb: Kills pay 12% more coins.
    requires: [thrift]
    modifiers: [{stat: bounty, increased: 0.12}]
  lookout:
    name: Lookouts
    branch: Craft
    blurb: 8% increased range.
    requires: [thrift]
    modifiers: [{stat: range, increased: 0.08}]
  eager:
    name: Eager
    branch: Craft
    blurb: Early calls pay double, and kills give 20% more XP.
    requires: [bounty]
    modifiers: [{stat: early_call, increased: 1}, {stat: xp, increased: 0.2}]
  focus:
    name: Focus
    branch: Craft
    blurb: Abilities are ready 30% sooner.
    requires: [lookout]
    modifiers: [{stat: cooldown, increased: -0.3}]
  mend:
    name: Mend the Crystal
    branch: Craft
    blurb: Gain 5 lives.
    requires: [bounty]
    lives: 5
  high_beacons:
    name: High Beacons
    branch: Craft
    blurb: Beacons reach 30% further, and cost 20% less.
    requires: [lookout]
    modifiers:
      - {stat: range, tower: beacon, increased: 0.3}
      - {stat: cost, tower: beacon, increased: -0.2}

  # Crowd: slams, pits and the player's own hand.
  follow_through:
    name: Follow Through
    branch: Crowd
    blurb: 20% increased damage from slams and pressure.
    modifiers: [{kind: impact, increased: 0.2}]
  wide_pits:
    name: Spadework
    branch: Crowd
    blurb: Pits and spikes take 35% more slimes.
    requires: [follow_through]
    modifiers: [{stat: capacity, increased: 0.35}]
  sucker_punch:
    name: Sucker Punch
    branch: Crowd
    blurb: Your shove leaves slimes Exposed.
    requires: [follow_through]
    ability: shove
    effects: [inflict: {status: exposed}]
  drains:
    name: Drains
    branch: Crowd
    blurb: Pits and spikes recover 25% sooner.
    requires: [wide_pits]
    modifiers: [{stat: recovery, increased: -0.25}]
  pile_up:
    name: Pile-Up
    branch: Crowd
    blurb: Your shove crushes slimes that are already pressed against something.
    requires: [sucker_punch]
    ability: shove
    effects: [press: {power: 4}]
  shockwave:
    name: Shockwave
    branch: Crowd
    blurb: The meteor throws every slime within 3 tiles.
    requires: [sucker_punch]
    ability: meteor
    effects: [area: {radius: 3, effects: [knockback: {force: 2.5}]}]
  skittles:
    name: Skittles
    branch: Crowd
    blurb: 35% more damage from slams and pressure, and pushes are 15% stronger.
    cost: 2
    requires: [wide_pits]
    modifiers: [{kind: impact, more: 0.35}, {stat: push, increased: 0.15}]

  # Devices: pistons, bumpers, dams and fans.
  oiled:
    name: Oiled Springs
    branch: Devices
    blurb: Pistons and bumpers strike 20% faster.
    modifiers:
      - {stat: rate, tower: piston, increased: 0.2}
      - {stat: rate, tower: bumper, increased: 0.2}
  tinkerer:
    name: Tinkerer
    branch: Devices
    blurb: Pistons, bumpers, dams and fans cost 15% less.
    requires: [oiled]
    modifiers:
      - {stat: cost, tower: piston, increased: -0.15}
      - {stat: cost, tower: bumper, increased: -0.15}
      - {stat: cost, tower: dam, increased: -0.15}
      - {stat: cost, tower: fan, increased: -0.15}
  long_arm:
    name: Long Arm
    branch: Devices
    blurb: Pistons and fans reach 25% further.
    requires: [oiled]
    modifiers:
      - {stat: range, tower: piston, increased: 0.25}
      - {stat: range, tower: fan, increased: 0.25}
  black_powder:
    name: Black Powder
    branch: Devices
    blurb: Cannons push twice as hard, which is enough to throw.
    requires: [long_arm]
    modifiers: [{stat: push, tower: cannon, increased: 1}]
  ice_posts:
    name: Ice Posts
    branch: Devices
    blurb: Bumpers chill all that touch them.
    requires: [tinkerer]
    tower: bumper
    effects: [inflict: {status: chilled}]
  spillway:
    name: Spillway
    branch: Devices
    blurb: A dam that opens spills tar on the road.
    requires: [tinkerer]
    tower: dam
    effects: [leave_pool: {pool: tar, size: 1.3}]
  sandblast:
    name: Sandblast
    branch: Devices
    blurb: A fan's wind leaves slimes Exposed.
    requires: [long_arm]
    tower: fan
    effects: [inflict: {status: exposed}]
