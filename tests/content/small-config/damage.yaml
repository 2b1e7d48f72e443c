version: 1
damage:
  physical:
    name: Physical
  fire:
    name: Fire
    color: "#ff8800"
    effects:
      - status: {status: burning}
