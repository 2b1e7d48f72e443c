version: 1
damage:
  thump:
    name: Thump
    effects:
      - react:
          status: glazed
          consume: true
          effects:
            - hurt: {times: 2}
            - show: {name: shatter, radius: 0.6, seconds: 0.4}
  sugar:
    name: Sugar
    blurb: Makes slimes sticky
    color: "#ffd0e8"
    effects: [inflict: {status: sticky, stacks: 1}]
