# yaml-language-server: $schema=../schemas/level.json
# . sand (build here)   # road   = bridge   o pit   x spikes
# ~ water   t tree   A gate   * crystal
version: 1
name: Tide Flats
blurb: At low tide they cross the sand. At high tide the pontoons float, and they go north.
order: 11
region: far_shore
brings: [prism]
theme: shore
tp: 440
map: |
  ~~~t..~~~~~~~~~~~~t.t~~~~~
  ~~..xxx..~~~~..ooo...t~~~~
  ~~.######ppp#########x~~~~
  ~~.######ppp#########x~~~~
  ~~~##.t..~~~..t.xx.##.~~~~
  ~~~pp~~~~~~~~~~~~~~pp~~~~~
  A====~~~~~~~~~~~~~~=====*~
  A====~~~~~~~~~~~~~~=====*~
  ~~~ww~~~~~~~~~~~~~~ww~~~~~
  ~~~ww~~~~..~.oo~~~~ww~~~~~
  ~~.ww.~.wwwwwwww.~.ww.~~~~
  ~~.ww...wwwwwwww...ww.~~~~
  ~owwwwwwww.xx.wwwwwwwx~~~~
  ~owwwwwwww.~~.wwwwwwwx~~~~
  ~~~..~..~~~~~~~..~..~~~~~~
legend:
  "w": {tile: road, becomes: water, waves: [3, 4], repeat: 4}
  "p": {tile: water, becomes: bridge, waves: [3, 4], repeat: 4}
challenges:
  fixed_purse:
    name: Fixed Purse
    blurb: You have 3,000 coins, and nothing pays.
    tp: 3000
    income: 0
  hands_off:
    name: Hands Off
    blurb: There is no shove and no meteor. Let the devices do the pushing.
    without: [shove, meteor]
    tp_factor: 2
