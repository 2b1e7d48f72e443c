# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   , field (towers block it)   = bridge   o pit   x spikes
# ~ water   t tree   ^ rock   A B gates   * crystal
# Slimes cross a field by the shortest way that your walls and towers leave them.
version: 1
name: Old Pasture
blurb: Two paddocks and no road. Build walls, and lead each herd along the pits.
order: 4
region: greenlands
brings: [wall]
theme: ruins
tp: 540
map: |
  tt^t^t^AA~~~~~~~~^^tt^^t.t
  t.xxx.t##~~~~~~~~^.ooo..^t
  ^,,,,,,,,~~~~====,,,,,,,,^
  o,,,,,,,,~~~~====,,,,,,,,x
  o,,,,,,,,~~~~==~~,,,,,,,,x
  ^,,,,,,,,~~~~==~~,,,,,,,,^
  ^,,,,,,,,~~~~==~~,,,,,,,,t
  t..oo..,,~~~**~~~,,..oo..t
  t,,,,,,,,~~==~~~~,,,,,,,,^
  ^,,,,,,,,~~==~~~~,,,,,,,,^
  x,,,,,,,,~~==~~~~,,,,,,,,o
  x,,,,,,,,====~~~~,,,,,,,,o
  ^,,,,,,,,====~~~~,,,,,,,,^
  t^..ooo.^~~~~~~~~##t.xxx.t
  t.t^^tt^^~~~~~~~~BB^t^t^tt
challenges:
  scarecrows:
    name: Scarecrows
    blurb: Walls and devices only, and darts for the crows.
    towers: [devices, dart]
  fixed_purse:
    name: Fixed Purse
    blurb: You have 2,200 coins, and nothing pays.
    tp: 2200
    income: 0
