# yaml-language-server: $schema=../schemas/level.json
# . ground (build here)   # road   = bridge   o pit   x spikes
# ~ water   t shard   ^ rock   A B gates   * crystal
version: 1
name: The Twins
blurb: Two crystals share your lives. Each needs a defence of its own.
order: 13
region: far_shore
brings: [beacon]
theme: geode
tp: 540
map: |
  ^^t^^^^t^^~~~~~^^t^^^^^^t^
  ^^.xxx..^~~~~~~~^^..t..^^^
  ^o######===A~~~~o#######*^
  ^o######===A~~~~o#######*^
  ^^##...^~~~~~~~~~##...t^^^
  ^.##...^~~~~~~~~~##...oo^^
  ^.##...^~~~~~~~~x#######^^
  ^^#######x~~~~~~x#######^^
  ^^#######x~~~~~~~~^...##.^
  ^^oo...##~~~~~~~~~^...##.^
  ^^^t...##~~~~~~~~~^...##^^
  ^*#######o~~~~B===######o^
  ^*#######o~~~~B===######o^
  ^^^..t..^^~~~~~~~^..xxx.^^
  ^t^^^^^^t^^~~~~~^^t^^^^t^^
challenges:
  skeleton_crew:
    name: Skeleton Crew
    blurb: At most 14 towers and devices may stand.
    most_towers: 14
    tp_factor: 1.5
  fixed_purse:
    name: Fixed Purse
    blurb: You have 3,600 coins, and nothing pays.
    tp: 3600
    income: 0
