# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   _ ice   o pit   ~ water   t tree   ^ rock   A B gates   * crystal
version: 1
name: Glacier
blurb: On ice slimes run faster, skid at the bends and fly far when hit.
order: 7
theme: snow
tp: 360
map: |
  ............^t.......t..tt
  A###______o.............t.
  A###______o..._____##o.t..
  ........__...._____##o.^t.
  ........__.^..__...##....t
  t~~^..t.__..t.__.^.##.....
  ~~~~.^..##....__...__..**.
  ~~~~~...####____...__..##.
  ~~~~..t.####____o..__..##.
  t^~~..t.__.........__..##.
  ........__.........__..##.
  ........__..t^t....######.
  B###______o..t~~...######.
  B###______o..~~~~.........
  ............t~~~~t.t...^tt
