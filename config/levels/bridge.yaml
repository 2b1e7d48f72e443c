# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   = bridge   o pit   x spikes
# ~ water   t tree   A gate   * crystal
version: 1
name: Long Bridge
blurb: Dry ground is scarce, and the crowd must queue for one plank. Dam it there.
order: 5
region: greenlands
brings: [dam]
theme: swamp
tp: 320
map: |
  ~~t.~~~~~~~~~~~~~~~..t.t~~
  A########x~~~~~~~~~..xxx.~
  A########x~~~~~~~~~.#####.
  ~~~t~~.##.~~~~~~~~~.#####.
  ~o#######t~~~~~~~~~.##.##t
  ~o#######~~~~~~~~~~t##.##t
  ~o##t~~~~~~~~~~~~~~o##t##~
  ~~##~~~~~~~~~....~~o##~##~
  tt##~~~####=======####~##~
  ~.##~~.###~~ooo~~~...~~##o
  ~~##t~~###x~ooo~~~~~~~.##o
  t.#######.~~~~~~~~~t~~.##~
  ~.#######.~~~~~t~~~tt~~**~
  ~~~xxx.~~~~~~~~~~~~tt~~~~~
  ~~~~~t~~~~~~~~~~~~~~~~~t~t
challenges:
  hands_off:
    name: Hands Off
    blurb: There is no shove and no meteor. Let the devices do the pushing.
    without: [shove, meteor]
    tp_factor: 1.5
  one_life:
    name: One Life
    blurb: The slimes are softer, but not one may reach the crystal.
    lives: 1
    enemy_hp: 0.8
