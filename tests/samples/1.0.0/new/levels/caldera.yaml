# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   , field (towers block it)   o pit
# ~ lava   t tree   ^ rock   A B gates   * crystal
version: 1
name: Caldera
blurb: Close the gaps in the ridges, and send them all the long way round.
order: 8
theme: volcano
tp: 460
map: |
  ^^..........ooo.........^^
  ...^,,,,,^,,,,,,,^,,,^^^.^
  ...,,,,,,^,,,,,,,^,,,,^.t^
  A##,,,,,,^,,,^,,,^,,,,,..^
  A##,,,,,,^,,,^,,,^,,,,,.^.
  ...~~,,,,,,,,^,,,,,,,,,...
  .~~~~~,,,,,,,,,,,,,,,,,#*.
  ~~~~~~,,,,,,,,,,,,,,,,,#*.
  .~~~~~,,,,,,,,,,,,,,,,,#*.
  ...~~,,,,^,,,,,,,^,,,,,...
  B##,,,,,,^,,,^,,,^,,,,,..^
  B##,,,,,,^,,,^,,,^,,,,,.~~
  ...,,,,,,,,,,^,,,,,,,,^.~~
  ...^,,,,,,,,,^,,,,,,,^^~~~
  ^.^.....ooo.....ooo...^~~~
