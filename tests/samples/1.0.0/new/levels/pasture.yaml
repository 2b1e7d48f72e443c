# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   , field (towers block it)   ~ water
# t tree   ^ rock   A gate   * crystal
# Slimes cross a field by the shortest way that your towers leave them.
version: 1
name: Old Pasture
blurb: No road at all. Your towers are the walls, so build a maze.
order: 4
theme: ruins
tp: 380
map: |
  ..tt^t^^t^^.tttt.^ttt^^t.t
  t........................^
  t.......................^t
  t..^,,^,,,,,,,^,,,,,,,^..t
  ^t.,,,^,,,,,,,^,,,,,,,,..t
  ...,,,^,,,,,,,^,,,,,,,,.^t
  A##,,,^,,,,,,,^,,,,,,,,...
  A##,,,,,,,,,,,,,,,,,,,,#*.
  ...,,,,,,,^,,,,,,,^,,,,#*.
  ...,,,,,,,^,,,,,,,^,,,,...
  t..,,,,,,,^,,,,,,,^,,,,..t
  t..^,,,,,,^,,,,,,,^,,,^..t
  ^.t......................t
  ttt........~~...t.....t.t^
  t^t^t^tt.t~~~~^^ttttttt^tt
