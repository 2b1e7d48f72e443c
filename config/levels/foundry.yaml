# yaml-language-server: $schema=../schemas/level.json
# . ground (build here)   # road   = bridge   o pit   x spikes
# ~ molten metal   t pipes   ^ wall   A gate   * crystal
version: 1
name: Foundry
blurb: Fast belts hurry the crowd past. Meet it on the slow ones that run against it.
order: 10
region: highlands
brings: []
theme: foundry
tp: 360
map: |
  ^^^t^^^^^^t^^^^^^^^t^^^^^^
  ^^..^..ooo..^^..xxx..^^t^^
  A##>>>>>>>>##>>>>>>>###x^^
  A##>>>>>>>>##>>>>>>>###x^t
  ^^..t..^^..^^..^t^^..uu.^^
  ~~~~~~~~~~~~~~~~~~~~.uu.^^
  ~~~~~~~~~~~~~~~~~~~~~uu^^^
  ^^..xxx..^^..ooo..^..uu.^t
  ^o###<<<<<<##))))))####o^^
  ^o###<<<<<<##))))))####o^^
  ^.##.^..t..^^..xx..^t..^^^
  ^.##~~~~~~~~~~~~~~~~~~~~~~
  ^x####>>>>>==*~~~~~~~~~~~~
  ^x####>>>>>==*~~~~~~~~~~~~
  ^^^..^^..^^~~~~~~~~~~~~~~~
legend:
  ">": {conveyor: {toward: east, speed: 1.4}}
  "<": {conveyor: {toward: west, speed: 1.4}}
  ")": {conveyor: {toward: east, speed: 0.6}}
  "u": {conveyor: {toward: north, speed: 0.6}}
challenges:
  skeleton_crew:
    name: Skeleton Crew
    blurb: At most 10 towers and devices may stand.
    most_towers: 10
    tp_factor: 1.5
  one_life:
    name: One Life
    blurb: The slimes are softer, but not one may reach the crystal.
    lives: 1
    enemy_hp: 0.8
