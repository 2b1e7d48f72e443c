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
tp: 480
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
challenges:
  black_ice:
    name: Black Ice
    blurb: The slimes run 30% faster, but are lighter to throw.
    enemy_speed: 1.3
    enemy_mass: 0.7
    tp_factor: 1.3
  skeleton_crew:
    name: Skeleton Crew
    blurb: At most 12 towers and devices may stand.
    most_towers: 12
    tp_factor: 1.5
