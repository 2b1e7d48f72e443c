# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   o pit   x spikes
# t tree   ^ rock   A gate   * crystal
# Only a slime that is thrown, dragged or blown into a pit falls. Boulders never do.
version: 1
name: Quarry
blurb: The road hugs the pits. Each one fills, so you will need them all.
order: 6
region: highlands
brings: [acid]
theme: cavern
tp: 320
map: |
  ^^AA^^t^^^^^^^^^^^^^^^^^^^
  ^^##^^^^^..^ooo^..^^^^^^^^
  ^.##^^^^^#########x^^^^^^t
  t.##.^^^.#########x^^^**^^
  ^^##^^^^.##^^^^^##^^^^##^^
  ^^##.^^^^##^^^^.##oo^.##.^
  ^o##.^^^.##oo^^.##oo^.##.^
  ^o##.^t^.##oo^^.##^^^^##x^
  ^o##^^^^.##^^^^^##^^^^##x^
  ^^##^^^^^##^^^^^##.^^.##^^
  ^.##..^^^##x^^^^##.^^.##^^
  ^.#########x^^^.########.^
  ^^#########^^^^.########.^
  t^xx.ooo..^^^^^^xx.ooo^^^^
  ^^^^^^^^^^^^^^^^^^^^^^^^^t
challenges:
  acid_test:
    name: Acid Test
    blurb: Acid and pistons only, and darts for the bats.
    towers: [acid, piston, dart]
    tp: 450
  skeleton_crew:
    name: Skeleton Crew
    blurb: At most 10 towers and devices may stand.
    most_towers: 10
    tp_factor: 1.5
