# yaml-language-server: $schema=schemas/daily.json
# The daily match draws two of these, and never two on one `topic`. Each gives as well as takes.
version: 1
daily:
  featherweight:
    name: Featherweight
    blurb: Slimes weigh a third less, and run 8% faster.
    topic: slimes
    enemy_mass: 0.67
    enemy_speed: 1.08
  leadfoot:
    name: Leadfoot
    blurb: Slimes weigh 30% more, and walk 10% slower.
    topic: slimes
    enemy_mass: 1.3
    enemy_speed: 0.9
  stampede:
    name: Stampede
    blurb: Slimes run 15% faster, and have 15% less HP.
    topic: slimes
    enemy_speed: 1.15
    enemy_hp: 0.85
  inheritance:
    name: Inheritance
    blurb: You start with twice the coins, and earn 12% less.
    topic: purse
    tp_factor: 2
    income: 0.88
  chosen_few:
    name: The Chosen Few
    blurb: Only 14 towers may stand at once, and they cost 10% less.
    topic: purse
    most_towers: 14
    modifiers: [{stat: cost, more: -0.1}]
  wet_powder:
    name: Wet Powder
    blurb: There are no cannons, and pushes are 25% stronger.
    topic: towers
    without: [cannon]
    modifiers: [{stat: push, increased: 0.25}]
  fog:
    name: Fog
    blurb: Towers reach 10% less far, and fire 18% faster.
    topic: towers
    modifiers: [{stat: range, more: -0.1}, {stat: rate, more: 0.18}]
  clear_skies:
    name: Clear Skies
    blurb: There is no meteor, and your other abilities are ready 35% sooner.
    without: [meteor]
    modifiers: [{stat: cooldown, more: -0.35}]
  bottomless:
    name: Bottomless
    blurb: Pits and spikes take twice as many slimes, and physical damage is 8% less.
    modifiers: [{stat: capacity, more: 1}, {kind: physical, more: -0.08}]
  glass_crystal:
    name: Glass Crystal
    blurb: You have only 10 lives, and deal 12% more damage.
    lives: 10
    modifiers: [{more: 0.12}]
