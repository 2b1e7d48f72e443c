version: 1
name: Meadow
order: 1
map: |
  ......
  A###..
  ...##*
