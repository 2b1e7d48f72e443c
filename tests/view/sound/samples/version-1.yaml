version: 1
sounds:
  chime:
    volume: 0.25
    gap: 0.5
    vary: 1
    pitches: [0, 7]
    important: true
    echo: 0.2
    echo_delay: 0.1
    layers:
      - wave: bell
        notes: C5 - | E5+G5
        step: 0.1
        length: 0.3
        attack: 0.01
        delay: 0.1
        slide: -1
        wobble: 0.2
        wobble_rate: 6
        level: 0.8
        pan: -0.5
