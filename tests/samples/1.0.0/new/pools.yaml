# yaml-language-server: $schema=schemas/pools.json
# Ground effects. `damage` is a second's worth; pools that overlap each deal theirs.
version: 1
pools:
  acid: {name: An acid pool, color: "#b4f03c", radius: 0.9, seconds: 4, damage: {acid: 7}}
  fire: {name: A fire pool, color: "#ff8a4c", radius: 1, seconds: 3, damage: {fire: 18}}
  embers: {name: A small fire, color: "#ffb066", radius: 0.55, seconds: 1.5, damage: {fire: 12}}
  tar:
    name: A tar pool
    color: "#3a2c44"
    radius: 1.2
    seconds: 6
    effects:
      - inflict: {status: tarred}
