version: 1
name: Plot
waves: yard
tp: 300
map: |
  ............
  ..,,,,,,,,..
  A#,,,,,,,,#*
  ............
