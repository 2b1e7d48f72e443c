# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   , field (towers block it)   = bridge   o pit   x spikes
# ~ lava   t tree   ^ rock   A B gates   * crystal
version: 1
name: Caldera
blurb: A river of lava parts two fields. Each crowd needs a defence of its own.
order: 8
region: highlands
brings: [fan]
theme: volcano
tp: 620
map: |
  ^^^^^^xxx^^^ooo^^^..^^^^^^
  ^^^^,,,,,^,,,,,,,^,,,^^^.^
  A##,,,,,,^,,,,,,,^,,,,x.t^
  A##,,,,,,^,,,o,,,,,,,,x~~^
  ^^^,,,,,,,,,,o,,,,,,,,~~~~
  ^^~,,,,,,,,,,^,,,,,,,,==~~
  ~~~~oo~~~~~~~~~xx~~~~~==*~
  ~~~~~~~~~~~~~~~~~~~~~~==*~
  ~~~~xx~~~~~~~~~oo~~~~~==*~
  ^^~,,,,,,^,,,,,,,^,,,,==~~
  ^^^,,,,,,^,,,,,,,^,,,,~~~~
  B##,,,,,,,,,,x,,,,,,,,o~~^
  B##,,,,,,,,,,x,,,,,,,,o.~~
  ^^^^,,,,,,,,,^,,,,,,,^^~~~
  ^.^^^^^^ooo^^^^^xxx..^^~~~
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
