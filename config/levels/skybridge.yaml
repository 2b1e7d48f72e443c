# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   = bridge   x spikes
# ~ cloud   t tree   A B gates   * crystal
version: 1
name: Skybridge
blurb: Where the rails end, push as the gust blows, and it does the rest.
order: 12
region: far_shore
brings: []
theme: sky
tp: 520
map: |
  ~~t.~~~~~~~~t~~~~~~~~~t.~~
  ~...~:::::~...~:::::~...~~
  A###=ggggg=###=ggggg=###x~
  A###=ggggg=###=ggggg=###x~
  ~...~:::::~...~:::::~.##.~
  ~~~~~~~~~~~~~~~~~~~~~.##.~
  ~t..~~~~~~~~~~========##.~
  ~.##========**========##.~
  ~.##========~~~~~~~~~~..t~
  ~.##.~~~~~~~~~~~~~~~~~~~~~
  ~.##.~:::::~...~:::::~...~
  ~x###=hhhhh=###=hhhhh=###B
  ~x###=hhhhh=###=hhhhh=###B
  ~~...~:::::~...~:::::~...~
  ~~.t~~~~~~~~~t~~~~~~~~.t~~
legend:
  "g": {tile: bridge, gust: {toward: north, speed: 1.6, every: 12, lasts: 4}}
  "h": {tile: bridge, gust: {toward: south, speed: 1.6, every: 12, lasts: 4, delay: 6}}
  ":": {tile: pit, look: chasm, holds: 6, recovery: 24}
challenges:
  featherweight:
    name: Featherweight
    blurb: The slimes are half as heavy, and half as tough again.
    enemy_mass: 0.5
    enemy_hp: 1.5
    tp_factor: 1.5
  one_life:
    name: One Life
    blurb: The slimes are softer, but not one may reach the crystal.
    lives: 1
    enemy_hp: 0.8
