# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   = bridge   ~ water   t tree   A gate   * crystal
version: 1
name: Long Bridge
blurb: The whole crowd must squeeze over one plank. Hit it while it queues.
order: 5
theme: swamp
tp: 320
map: |
  ..........~~~~~~~~~~.t.t..
  A########.~~~~~~~~~.......
  A########.~~~~~~~~~.#####.
  .......##.~~~~~~~~..#####.
  ..#######.~~~~~~~~..##.##.
  t.#######..~~t.~~~..##.##.
  ..##.......~~..~~~..##.##.
  ..##.......~~~~~~~..##.##.
  t.##.t.####=======####.##.
  t.##...###.~~~~~~~~....##.
  ..##...###.~t~~.~~~....##.
  t.#######.~~~~..~~~t...##.
  ..#######.~~~~~t~~~tt..**.
  .........~~~~~~~~~~~tt....
  .....t...~~~~~~~~~~~...t.t
