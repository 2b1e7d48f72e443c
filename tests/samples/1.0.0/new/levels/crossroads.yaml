# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   ~ water   t tree   ^ rock   A B C gates   * crystal
# A gate is every tile with its letter. A wave's `gate: B` picks one.
version: 1
name: Crossroads
blurb: Three gates, one crossing. Watch where the next wave comes from.
order: 3
theme: desert
tp: 280
map: |
  ......^..^^..^^.^^t.BB..^.
  ....................##....
  A######..^..##########..^t
  A######..^..##########..^^
  .....##..^..##............
  ..t..##..t..##..t^.......^
  ~~~t.##.....##........**..
  ~~~~.##############...##..
  ~~~~.##############...##..
  t~~~........##...##.t.##..
  ............##.^.##...##.^
  ............##...##...##.t
  C#############...#######.^
  C#############...#######..
  ..........................
