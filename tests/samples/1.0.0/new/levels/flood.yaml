# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   = bridge   ~ water   t tree   ^ rock   A gate   * crystal
# With no `order` it stands outside the campaign, and is always open.
version: 1
name: The Flood
blurb: Thousands of droplets pour in like water. Bring splash, and plenty of it.
theme: coast
tp: 700
lives: 100
map: |
  A####================####~
  A####================####~
  A####================####~
  ~~~~^~~~~~~~~~~~~~~~~~###~
  ~~~~~~~~~~~~~^~~~~~^~~###~
  ~.........~~~~~~~~~~~~###~
  .########################~
  .########################~
  .########################~
  t###...........~~~~~~~~~~~
  .###....................t.
  .#######################*.
  t#######################*.
  .#######################*.
  ^.........t..............t
