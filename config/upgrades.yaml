# yaml-language-server: $schema=schemas/upgrades.json
# Bought with stars, between matches. They last, and can be moved for free. Together they cost more
# than can be earned. `--campaign` and the daily match buy down this list with two stars a level.
version: 1
upgrades:
  tar_spill:
    name: Tar Spill
    blurb: A new ability. Pour a wide pool that slows, and waits for a spark.
    stars: 2
    brings: [tar]
  denting_pistons:
    name: Denting Pistons
    blurb: A piston's punch cracks armour, and leaves slimes Exposed.
    stars: 2
    tower: piston
    effects: [inflict: {status: exposed}]
  sinkholes:
    name: Sinkholes
    blurb: Pits drain, and spikes come clean, in 30% less time.
    stars: 3
    modifiers: [{stat: recovery, more: -0.3}]
  flash_freeze:
    name: Flash Freeze
    blurb: A new ability. Freeze a crowd, ready to shatter.
    stars: 3
    brings: [freeze]
  cold_shoulder:
    name: Cold Shoulder
    blurb: Your shove chills twice over, so a pack is slow to come back.
    stars: 4
    ability: shove
    effects: [inflict: {status: chilled, stacks: 2}]
  concussion:
    name: Concussion
    blurb: Cannon shells stun for a moment, so a crowd piles up behind the blast.
    stars: 4
    tower: cannon
    effects: [inflict: {status: stunned}]
  live_bumpers:
    name: Live Bumpers
    blurb: A bumper shocks all that touch it, even those that it cannot move.
    stars: 4
    tower: bumper
    effects: [hurt: {damage: {shock: 8}}]
  splinters:
    name: Splinters
    blurb: Darts splinter. The two slimes nearest the hit take 15% of it again.
    stars: 5
    tower: dart
    effects: [area: {radius: 0.7, most: 2, effects: [hurt: {times: 0.15}]}]
  deep_pits:
    name: Deep Pits
    blurb: Pits and spikes take half as many slimes again before they are full.
    stars: 5
    requires: [sinkholes]
    modifiers: [{stat: capacity, more: 0.5}]
  tar_comet:
    name: Tar Comet
    blurb: The meteor spills tar too, which its own fire sets ablaze.
    stars: 5
    requires: [tar_spill]
    ability: meteor
    effects: [leave_pool: {pool: tar}]
  lodestones:
    name: Lodestones
    blurb: Lightning draws the slimes near it together, for the next chain or shell.
    stars: 5
    tower: tesla
    effects: [area: {radius: 1.4, effects: [drag: {force: 0.5}]}]
  caustic_dams:
    name: Caustic Dams
    blurb: A dam that opens leaves a wide pool of acid for the crowd to wade through.
    stars: 5
    tower: dam
    effects: [leave_pool: {pool: acid, power: 2, size: 1.6}]
  implosion:
    name: Implosion
    blurb: Flash Freeze pulls the crowd into one clump as it freezes.
    stars: 5
    requires: [flash_freeze]
    ability: freeze
    effects: [drag: {force: 1.2}]
  bellows:
    name: Bellows
    blurb: A fan feeds the flames of burning slimes, and keeps them alight.
    stars: 5
    tower: fan
    effects: [react: {status: burning, consume: false, effects: [hurt: {damage: {fire: 3}}]}]
  masonry:
    name: Masonry
    blurb: Walls cost half, and bumpers and dams a fifth less. Build the road that you want.
    stars: 6
    modifiers:
      - {stat: cost, tower: wall, more: -0.5}
      - {stat: cost, tower: bumper, more: -0.2}
      - {stat: cost, tower: dam, more: -0.2}
  solvent:
    name: Solvent
    blurb: Acid towers melt the shields of all the slimes near their hit.
    stars: 6
    tower: acid
    effects: [area: {radius: 1.1, effects: [shield: {share: 0}]}]
  cold_front:
    name: Cold Front
    blurb: A vortex chills all that it catches.
    stars: 6
    tower: vortex
    effects: [inflict: {status: chilled}]
  wildfire:
    name: Wildfire
    blurb: A prism sets the slimes around its target burning, which shows the unseen.
    stars: 6
    tower: prism
    effects: [area: {radius: 1.2, effects: [inflict: {status: burning}]}]
  rout:
    name: Rout
    blurb: Slimes that you shove lose their nerve, and walk back the way they came.
    stars: 7
    requires: [cold_shoulder]
    ability: shove
    effects: [lure: {seconds: 2.5, toward: back}]
  second_wind:
    name: Second Wind
    blurb: Abilities are ready a third sooner, but all damage is 5% less.
    stars: 8
    modifiers: [{stat: cooldown, more: -0.33}, {more: -0.05}]
