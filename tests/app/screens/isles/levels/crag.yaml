version: 1
name: Crag
order: 103
region: far
brings: [kiln]
map: |
  ........
  A######*
  ........
