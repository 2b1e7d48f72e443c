# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   ~ water   t tree   ^ rock   A gate   * crystal
# A crowd shares itself between the arms of a fork, and the shorter arm gets more.
version: 1
name: Forks
blurb: The road parts twice. Guard both arms, or hold the neck between them.
order: 2
theme: forest
tp: 260
map: |
  tt......t................t
  t.............#########..t
  t..#########..#########..t
  t..#########..##.....##..^
  tt.##.....##..##..t..##..t
  ...##..t..##..##..^..##...
  A####.tt..######.~~..###*.
  A####.ttt.######.~~~.###*.
  ...##..t..##..##..~..##...
  t..##.....##..##.t...##..t
  t..#########..##.....##.t^
  t..#########..#########..t
  t.............#########.tt
  t.....t^.................^
  ttt^^tttttt^...tt.t.tt.ttt
