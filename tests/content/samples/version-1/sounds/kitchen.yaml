version: 1
sounds:
  shot_spoon:
    volume: 0.1
    pitches: [0, 2]
    layers: [{wave: bell, notes: E6, length: 0.1}]
