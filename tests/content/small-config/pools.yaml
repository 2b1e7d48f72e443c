version: 1
pools:
  embers:
    name: Embers
    radius: 1
    seconds: 4
