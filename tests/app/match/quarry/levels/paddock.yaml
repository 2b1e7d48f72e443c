version: 1
name: Paddock
waves: quarry
tp: 500
map: |
  ............
  ..,,,,,,,,..
  ..,,,,,,,,..
  A#,,,,,,,,#*
  ............
