# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   , field (towers block it)   o pit
# ~ lava   t tree   ^ rock   A B gates   * crystal
version: 1
name: Caldera
blurb: Two gates, open ground and a lake of lava. Everything you know, at once.
order: 8
theme: volcano
tp: 460
map: |
  ^^.t.^.t..^^...^^..^...^^t
  ^...........ooo..........^
  ...^,,,,,,,^,,,,,,,^,,^...
  A##,,,,,,,,^,,,,,,,^,,,.t^
  A##,,,,,,,,^,,,,,,,^,,,...
  ...,,~~~,,,,,,,,,,,^,,,...
  ..~~~~~~~,,,,,,,,,,^,,,#*.
  ~~~~~~~~~,,,,,,,,,,,,,,#*.
  ..~~~~~~~,,,,,,^,,,,,,,#*.
  ...,,~~~,,,,,,,^,,,,,,,...
  B##,,,,,,,,^,,,^,,,,,,,...
  B##,,,,,,,,^,,,^,,,,,,,..t
  ...^,,,,,,,^,,,^,,,,,^^..t
  ................ooo......^
  ^^.t...t..^^^.t..o.t.^.t^^
