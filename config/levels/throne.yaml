# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   = bridge   o pit   x spikes
# ~ water   t tree   ^ rock   A B C gates   * crystal
version: 1
name: The Throne
blurb: One gate is open. Two more will open before the Queen comes.
order: 15
region: far_shore
brings: []
theme: palace
tp: 600
map: |
  t^^t^^^~~~~~~~~~~~~^^^t^^t
  ^.xxx.~~~~~~**~~~~~~.ooo.^
  ^o####==============####x^
  ^o####==============####x^
  t.##..~~~~~~==~~~~~~..##.t
  ^.##..t~~~~~==~~~~~t..##.^
  ^^#####x~~~~==~~~~o#####^^
  ^^#####x~~~.==..~~o#####^^
  t.oo.##.~~x#####.~~##.xx.t
  ^^...##.~~x#####o~~##...^^
  ^t...##~~~....##o~~##...t^
  A######~~.######.~~######B
  A######~~o######.~~######B
  ^..xx..~~o##.xx.~~~..oo..^
  t^^t^^^~~~CC~~~~~~~^^^t^^t
challenges:
  skeleton_crew:
    name: Skeleton Crew
    blurb: At most 15 towers and devices may stand.
    most_towers: 15
    tp_factor: 1.5
  one_life:
    name: One Life
    blurb: The slimes are softer, but not one may reach the crystal.
    lives: 1
    enemy_hp: 0.5
