# yaml-language-server: $schema=schemas/perks.json
# Bought with SP, one for each level gained. They last for the match.
version: 1
perks:
  sharp:
    name: Whetstone
    branch: Might
    blurb: 10% increased damage.
    modifiers: [{increased: 0.1}]
  heavy:
    name: Heavy Hands
    branch: Might
    blurb: Pushes and pulls are 25% stronger.
    requires: [sharp]
    modifiers: [{stat: push, increased: 0.25}]
  thrift:
    name: Thrift
    branch: Craft
    blurb: Towers cost 5% less.
    modifiers: [{stat: cost, increased: -0.05}]
