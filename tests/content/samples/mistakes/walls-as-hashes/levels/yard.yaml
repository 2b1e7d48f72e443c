# Meant: `#` for walls round a floor of dots, as many games draw it.
name: Yard
map: |
  ############
  A..........#
  #..........#
  #..........*
  ############
