# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   = bridge   o pit   x spikes
# ~ water   t tree   ^ rock   A B C gates   * crystal
# A gate is every tile with its letter. A wave's `gate: B` picks one.
version: 1
name: Crossroads
blurb: Three roads meet at the oasis. Flocks fly over them, so keep lightning by each.
order: 3
region: greenlands
brings: [tesla]
theme: desert
tp: 660
map: |
  ..........^^..t.oo..^..BB.
  A#######x.^.....oo.....##.
  A#######x.~~#########..##.
  ......##.~~~#########..##o
  .o######.~~~==~~~.x##..##o
  .o######~~~~==~~~~x##..##o
  .o##...~~~~~==~~~~.##..##.
  ..######====**~~~~.######.
  ..######====**~~~~~######.
  t..xxx.~~~~~=====##..xx...
  .......t~~~~=====##x....^.
  ^...oo....~~~~~..##x..t...
  C##################.....^t
  C##################....^^.
  .........xxx...ooo...t.^^^
challenges:
  thunderstorm:
    name: Thunderstorm
    blurb: Lightning and devices only.
    towers: [tesla, devices]
  one_life:
    name: One Life
    blurb: Nothing may reach the crystal.
    lives: 1
