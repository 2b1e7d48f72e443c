version: 1
name: Cove
blurb: A short road.
order: 101
region: near
brings: [sling]
lives: 10
challenges:
  frail: {name: Frail, blurb: You have one life., lives: 1}
map: |
  ........
  A######*
  ........
