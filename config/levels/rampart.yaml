# yaml-language-server: $schema=../schemas/level.json
# . ground (build here)   # road   o pit   x spikes
# ~ water   t tree   ^ wall   A gate   * crystal
version: 1
name: Rampart
blurb: Two walls keep the road long. They will not last, so mind what you slam into them.
order: 14
region: far_shore
brings: []
theme: citadel
tp: 380
map: |
  ^^t^^^^^^t^^^^^^^t^^^^t^^^
  ^^^..xxx..^^t^^^^^^t^^^^t^
  ^^o#######o^^^t^^^^^^t^^^^
  ^^o#######o^^^^^^t^^^^^^^^
  ^t.##...##.^t^^^^^^^~~~~~~
  ^^.##.^.##.^^^^^^^^~~~~~~~
  ^..##^^^##.xx..^^^...oo.~~
  A####WWW#######VVV######*~
  A####WWW#######VVV######*~
  ^...o^^^.oo..##^^^##.xx.~~
  ^t^^^^^^^t^^.##.^.##.^~~~~
  ^^^^t^^^^^^^.##...##.^^t^^
  ^^t^^^^^t^^^x#######o^^^^^
  ^^^^^^t^^^^^x#######o^^^t^
  ^t^^^^^^^^t^^..^^..^^^t^^^
legend:
  "W": {tile: rock, becomes: road, from_wave: 6, slams: 40}
  "V": {tile: rock, becomes: road, from_wave: 10, slams: 60}
challenges:
  no_retreat:
    name: No Retreat
    blurb: Selling returns nothing, and you have five lives.
    rules: {refund: 0}
    lives: 5
    tp_factor: 2
  hands_off:
    name: Hands Off
    blurb: There is no shove and no meteor. Let the devices do the pushing.
    without: [shove, meteor]
    tp_factor: 2
