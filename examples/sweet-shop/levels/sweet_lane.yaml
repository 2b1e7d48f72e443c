name: Sweet Lane
blurb: Shove the toffees into the pit before they split.
tp: 300
map: |
  t......t.........t
  A######oo.........
  A######oo..#####..
  .....##....#####..
  .t...##....##.##..
  .....########.###*
  ~~...########.###*
  ~~~..xx.........t.
