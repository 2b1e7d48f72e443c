# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   o pit   t tree   ^ rock   A gate   * crystal
# Only a slime that is knocked, dragged or blown into a pit falls. Boulders never do.
version: 1
name: Quarry
blurb: The road hugs the pits. A slime that is thrown in is gone for good.
order: 6
theme: cavern
tp: 320
map: |
  ..AA.^t..^^..ooo..^.^^^^^^
  ^.##..^.....oooo.....^^...
  ^.##..^^.#########.......t
  t.##.....#########....**..
  ^.##..^^.##.....##....##..
  ..##..^..##.....##oo..##.^
  oo##.....##oo...##oo..##..
  oo##..t^.##oo^..##oo..##..
  oo##..^..##oo^..##o^..##..
  .o##.....##o.^..##..^.##..
  ..##.....##..^..##....##..
  ^.#########.....########..
  ..#########..^^.########..
  t....oooo....^.....ooo....
  ^.^..ooo^.^^.^....^.oo...t
