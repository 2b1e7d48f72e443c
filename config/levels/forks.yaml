# yaml-language-server: $schema=../schemas/level.json
# . grass (build here)   # road   = bridge   o pit   x spikes
# ~ water   t tree   ^ rock   A gate   * crystal
# A crowd shares itself between the arms of a fork, and the shorter arm gets more.
version: 1
name: Forks
blurb: The road parts round a lake. On both shores, throw the crusts at the spikes.
order: 2
region: greenlands
brings: [bumper]
theme: forest
tp: 560
map: |
  tt....xxx.....t...oo...ttt
  t..#########x...######x.tt
  tt.#########x..^######x.~~
  tt^##t^..x##x^^^##x.##~~~~
  ttt##ttt.x########x~##~~~~
  ttt##ttt^x########x~==~~~~
  A####tt~~~~~ooo~~~~~====*~
  A####t~~~~~~~~~~~~~~====*~
  A####tt~~~~~ooo~~~~~====*~
  ttt##ttt^x########x~==~~~~
  ttt##ttt.x########x~##~~~~
  tt^##tt..x##x^^^##x.##~~~~
  tt.#########x..^######o.~~
  t..#########x...######o.tt
  tt....ooo.....t...xx...ttt
challenges:
  fixed_purse:
    name: Fixed Purse
    blurb: You have 1,600 coins, and nothing pays.
    tp: 1600
    income: 0
  hands_off:
    name: Hands Off
    blurb: There is no shove and no meteor. Let the devices do the pushing.
    without: [shove, meteor]
    tp_factor: 1.5
