# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   = bridge   _ ice   o pit   x spikes
# ~ water   t tree   ^ rock   A B gates   * crystal
version: 1
name: Glacier
blurb: Two roads of ice. Slimes run fast on it, and a throw carries them a long way.
order: 7
region: highlands
brings: [frost]
theme: snow
tp: 420
map: |
  .....t^^....^t...xxx...tt.
  A###______o..^###______o..
  A###______o.^.###______o.t
  ~~..t.^^__..^.##^^t..__~~~
  ~~~~^~t.________x~~~.__~~~
  ~~~~~~~.________x~~~~==~~~
  ~~~~~~~~xx~~~~~~~~~~~===*~
  ~~~~~~~~~~~~~~~~~~~~~===*~
  ~~~t..oo~~~~~~~~~~~~~===*~
  t^..######_____o~~~~~==~~~
  ^...######_____o..~~.__~~~
  ^t..__^.t^^..__.^^...__.~~
  B#____x.^^t.._______###x..
  B#____x.~~~^._______###x.t
  ..^^..t~~~t^^ooo...t...^tt
