version: 1
name: Cape
order: 102
brings: [coil]
lives: 4
map: |
  A#######
  .......*
  B#######
