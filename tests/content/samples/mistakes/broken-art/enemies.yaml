# Its picture is cut short.
enemies:
  jelly: {name: Jelly, hp: 30, speed: 1}
