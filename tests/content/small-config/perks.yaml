version: 1
perks:
  sharp:
    name: Sharp
    modifiers:
      - {stat: damage, increased: 0.1}
  sharper:
    name: Sharper
    requires: [sharp]
