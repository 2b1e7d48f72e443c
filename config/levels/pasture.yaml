# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   , field (towers block it)   = bridge   o pit   x spikes
# ~ water   t tree   ^ rock   A gate   * crystal
# Slimes cross a field by the shortest way that your walls and towers leave them.
version: 1
name: Old Pasture
blurb: No road at all. Build walls, and lead the herd along the pits.
order: 4
region: greenlands
brings: [wall]
theme: ruins
tp: 330
map: |
  ..tt^t^^t^^.tttt.^ttt^^t.t
  t~~....................t.^
  ~~~~^...xxx......ooo....^t
  ~~~~^,^,,,,,,,^,,,,,,,^..t
  ~~~~,,^,,,,,,,^,,,,,,,,.~t
  ~~~~,,^,,,,,,,o,,,,,,,,~~~
  A===,,^,,,,,,,o,,,,,,,,~~~
  A===,,,,,,,,,,,,,,,,,,,=*~
  ~~~~,,,,,,o,,,,,,,x,,,,=*~
  ~~~~,,,,,,o,,,,,,,x,,,,~~~
  ~~~~,,,,,,^,,,,,,,^,,,,.~~
  t~~~^,,,,,^,,,,,,,^,,,^..t
  ^~~t.ooo.....xxx.........t
  ttt........~~...t.....t.t^
  t^t^t^tt.t~~~~^^ttttttt^tt
