pools:
  fire: {name: A fire pool, color: "#ff8a4c", radius: 1, seconds: 3, damage: {fire: 4}}
