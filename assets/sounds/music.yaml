# The music: sixteen bars of 3 s. The chords are
#   C  Am F  G | C  Em F  G | Am F  C  G | F  Em Dm G
version: 1
sounds:
  music:
    loop: 48
    volume: 0.14
    echo: 0.3
    echo_delay: 0.5625
    layers:
      - wave: wood  # The tune.
        step: 0.375
        length: 1.3
        attack: 0.006
        pan: 0.15
        notes: >
          E5 - G5 - - E5 D5 - | C5 - - A4 C5 - E5 - | D5 - C5 - A4 - - C5 | D5 - - - - - - - |
          E5 - G5 - - A5 G5 - | E5 - - D5 E5 - G5 - | A5 - G5 E5 C5 - D5 E5 | D5 - - - G4 - - - |
          - - - - - - - - | - - - - - - - - | - - - - - - - - | - - - - - - G4 A4 |
          C5 - A4 C5 - D5 E5 - | G5 - - E5 - - D5 E5 | D5 - - C5 A4 - C5 - | D5 - - - - - - -
      - wave: flute  # Answers while the tune rests.
        delay: 24
        step: 0.75
        length: 1.2
        attack: 0.12
        wobble: 0.08
        level: 0.4
        pan: -0.15
        notes: A4 C5 E5 - | - D5 C5 A4 | G4 - E5 C5 | D5 - - -
      - wave: pluck  # Broken chords.
        step: 0.375
        length: 0.9
        attack: 0.008
        level: 0.36
        pan: -0.4
        notes: >
          - G3 C4 E4 - G3 E4 C4 | - A3 C4 E4 - A3 E4 C4 | - A3 C4 F4 - A3 F4 C4 | - G3 B3 D4 - G3 D4 B3 |
          - G3 C4 E4 - G3 E4 C4 | - G3 B3 E4 - G3 E4 B3 | - A3 C4 F4 - A3 F4 C4 | - G3 B3 D4 - G3 D4 B3 |
          - A3 C4 E4 - A3 E4 C4 | - A3 C4 F4 - A3 F4 C4 | - G3 C4 E4 - G3 E4 C4 | - G3 B3 D4 - G3 D4 B3 |
          - A3 C4 F4 - A3 F4 C4 | - G3 B3 E4 - G3 E4 B3 | - A3 D4 F4 - A3 F4 D4 | - G3 B3 D4 - G3 B3 D4
      - wave: wood  # The bass.
        step: 1.5
        length: 1.8
        attack: 0.015
        level: 0.7
        notes: >
          C3 G2 | A2 E2 | F2 C3 | G2 D3 | C3 G2 | E2 B2 | F2 C3 | G2 G2 |
          A2 E2 | F2 A2 | C3 E2 | G2 D3 | F2 C3 | E2 B2 | D3 A2 | G2 B2
      - wave: flute  # Held chords.
        step: 3
        length: 3.8
        attack: 1.1
        level: 0.11
        pan: 0.35
        notes: >
          E4+G4 E4+A4 F4+A4 D4+G4 | E4+G4 E4+G4 F4+A4 D4+G4 |
          C4+E4 C4+F4 E4+G4 D4+G4 | F4+A4 E4+G4 F4+A4 D4+G4
