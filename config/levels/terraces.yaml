# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   o pit   x spikes
# ~ water   t tree   A gate   * crystal
version: 1
name: Terraces
blurb: The road crosses two hills. A slime thrown on a slope rolls all the way down.
order: 9
region: highlands
brings: [vortex]
theme: terraces
tp: 340
map: |
  t~~t.t~~tt.~~t.t~~t.t~~t~t
  ~t~..xxx..~t~~t~..xxx.t~~~
  t~~.#######.~t~.#######.~t
  ~t..#######x~~t.#######.t~
  t~~.vvv~.vv.t~~.vvv~.vv.~t
  ~t~.vvv~~vv~~t~.vvv~~vv~~~
  t~~~vvvt.vv.~~t~vvvt.vv.~t
  ~t~.vvv~~vv~t~~.vvv~~vv~t~
  ~~t.vvv~.vv.~~~.vvv~.vv.~~
  t..tvvvttvvtt.ttvvvttvvt~t
  A######.t##########.t##.~~
  A######.t##########.t###*t
  t...ooo~~oo..t..xxx~t###*~
  t~~.ooo~~~~t~~t~~~~t~ttt~t
  ~t~~t~~t~t~~~t~~t~~~t~~t~~
legend:
  "v": {slope: {toward: south}}
challenges:
  lead_boots:
    name: Lead Boots
    blurb: Every slime weighs 60% more. Throw downhill.
    enemy_mass: 1.6
    tp_factor: 2
  hands_off:
    name: Hands Off
    blurb: There is no shove and no meteor. Let the devices do the pushing.
    without: [shove, meteor]
    tp_factor: 1.5
