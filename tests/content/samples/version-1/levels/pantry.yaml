version: 1
name: The pantry
blurb: Two doors and one cake
order: 20
theme: ruins
waves: dessert
tp: 600
lives: 30
map: |
  t...........^.
  A###==__##....
  ....~~...#oo..
  .......,,,,,#*
  B######,,,,,..
  ..............
