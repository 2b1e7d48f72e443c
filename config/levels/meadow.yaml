# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   o pit   x spikes   ~ water
# t tree   ^ rock   A gate   * crystal
version: 1
name: Meadow
blurb: One winding road, two pits and some spikes. Learn to shove a pack off it.
order: 1
region: greenlands
brings: [dart, cannon, piston, shove, meteor]
theme: meadow
tp: 250
map: |
  ..........t.....t.....t...
  .......................t..
  A#######oo................
  A#######oo..#########x....
  ......##oo..#########x....
  ......##....##.....##...t.
  .t....##....##.....##.....
  ..t...##....##.....##.....
  ......##....##.....##.....
  ......########...oo##.....
  ......########...oo##.....
  ......xx...........#####*.
  .t.................#####*.
  ..t.....~~~.....t.........
  .......~~~~~.........^....
challenges:
  devices_only:
    name: Devices Only
    blurb: No tower fires a shot. Win by pushing.
    towers: [devices]
    tp: 300
  one_life:
    name: One Life
    blurb: Nothing may reach the crystal.
    lives: 1
