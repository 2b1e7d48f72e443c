# Sound effects. docs/art-and-sound.md explains each key.
# Whatever has a tune is in C major pentatonic, so cues agree with the music and each other.
version: 1
sounds:
  # Shots: the most frequent cues, so the shortest and quietest.
  shot_dart:
    volume: 0.08
    gap: 0.09
    vary: 1.5
    layers:
      - {wave: pluck, notes: A4, length: 0.09, slide: -7}
      - {wave: noise, notes: C7, length: 0.06, slide: -8, level: 0.35}
  shot_cannon:
    volume: 0.16
    gap: 0.14
    vary: 1.5
    layers:
      - {wave: wood, notes: G3, length: 0.2, slide: -16}
      - {wave: noise, notes: C5, length: 0.15, slide: -14, level: 0.6}
  shot_frost:
    volume: 0.06
    gap: 0.13
    pitches: [-3, 0, 2, 4]
    layers:
      - {wave: bell, notes: G6 C6, step: 0.035, length: 0.13}
      - {wave: noise, notes: G7, length: 0.1, attack: 0.02, level: 0.25}
  shot_tesla:
    volume: 0.08
    gap: 0.14
    vary: 2
    layers:
      - {wave: horn, notes: A3, length: 0.15, slide: -5, wobble: 7, wobble_rate: 55}
      - {wave: noise, notes: E7 C7 G7, step: 0.035, length: 0.04, level: 0.6}
  shot_acid:
    volume: 0.09
    gap: 0.15
    vary: 2
    layers:
      - {notes: A3 E4 C4, step: 0.05, length: 0.08, slide: 10}
  shot_prism:
    volume: 0.05
    gap: 0.2
    pitches: [0, 2, 7]
    layers:
      - {wave: flute, notes: C5+G5, length: 0.2, attack: 0.03, wobble: 0.3, wobble_rate: 24}
  shot_vortex:
    volume: 0.08
    gap: 0.5
    vary: 2
    layers:
      - {wave: noise, notes: G4, length: 0.45, attack: 0.25, slide: 12}
      - {notes: G3, length: 0.45, attack: 0.2, slide: 7, wobble: 1, wobble_rate: 11, level: 0.5}
  shot_beacon:
    volume: 0.06
    gap: 0.9
    pitches: [0, 7]
    layers:
      - {wave: bell, notes: C4+G4, length: 0.5, attack: 0.03}

  # Devices.
  shot_piston:
    volume: 0.2
    gap: 0.12
    vary: 1
    layers:
      - {wave: wood, notes: D3, length: 0.16, slide: -9, attack: 0.002}
      - {wave: pluck, notes: A3, length: 0.07, slide: -5, level: 0.5}
      - {wave: noise, notes: E6, delay: 0.05, length: 0.22, attack: 0.03, slide: -9, level: 0.3}
  shot_bumper:
    volume: 0.14
    gap: 0.1
    pitches: [0, 2, 4, 7]
    layers:
      - {notes: C4, length: 0.22, slide: 9, wobble: 2, wobble_rate: 24}
      - {wave: bell, notes: C6, length: 0.12, level: 0.4}
  shot_fan:
    volume: 0.04
    gap: 0.45
    vary: 1.5
    layers:
      - {wave: noise, notes: A4, length: 0.7, attack: 0.3, slide: 3}
  shot_dam:
    volume: 0.26
    gap: 0.4
    vary: 1
    layers:
      - {wave: wood, notes: G3 D3 C3, step: 0.05, length: 0.14, attack: 0.002}
      - {wave: noise, notes: E4, delay: 0.08, length: 0.6, attack: 0.1, slide: 14, level: 0.8}

  # Throws.
  throw:
    volume: 0.08
    gap: 0.25
    vary: 2
    layers:
      - {wave: flute, notes: E5, length: 0.22, attack: 0.03, slide: 9, wobble: 0.4, wobble_rate: 18}
      - {wave: noise, notes: G5, length: 0.2, attack: 0.06, slide: 8, level: 0.5}
  slam:
    volume: 0.2
    gap: 0.07
    vary: 2.5
    layers:
      - {wave: wood, notes: E3, length: 0.13, slide: -12, attack: 0.002}
      - {wave: noise, notes: C6, length: 0.11, slide: -20, attack: 0.002, level: 0.7}
      - {notes: G4, delay: 0.03, length: 0.1, slide: -10, wobble: 2, wobble_rate: 35, level: 0.4}
  slam_spikes:
    volume: 0.2
    gap: 0.08
    vary: 1.5
    layers:
      - {wave: bell, notes: A5+D6, length: 0.14, attack: 0.002, level: 0.6}
      - {wave: wood, notes: G3, length: 0.1, slide: -12, attack: 0.002}
      - {wave: noise, notes: G6, length: 0.14, slide: -22, attack: 0.002, level: 0.7}
  slam_body:
    volume: 0.11
    gap: 0.07
    pitches: [-3, 0, 2, 4]
    layers:
      - {wave: wood, notes: C5, length: 0.07, slide: -4, attack: 0.002}
      - {notes: G3, length: 0.1, slide: 7, level: 0.7}
  squash:
    volume: 0.14
    gap: 0.12
    vary: 2
    layers:
      - {notes: A4, length: 0.2, attack: 0.02, slide: -14, wobble: 2, wobble_rate: 40}
      - {wave: noise, notes: E5, length: 0.18, attack: 0.02, slide: -12, level: 0.6}
  hazard_full:
    volume: 0.22
    gap: 0.6
    important: true
    layers:
      - {notes: C3 E3 G3 A3 C4, step: 0.08, length: 0.1, attack: 0.012, slide: 9}
      - {wave: wood, notes: G3, delay: 0.46, length: 0.25, slide: -10, attack: 0.002}
  wall_crack:
    volume: 0.16
    gap: 0.15
    vary: 2
    layers:
      - {wave: noise, notes: A5 E5, step: 0.04, length: 0.06, slide: -8}
      - {wave: wood, notes: D3, length: 0.12, slide: -5, level: 0.7}
  wall_break:
    volume: 0.26
    gap: 1
    important: true
    layers:
      - {wave: noise, notes: C4, length: 1.1, slide: -14}
      - {wave: wood, notes: G3 D3 E3 C3 D3 A2, step: 0.11, length: 0.2, slide: -7, level: 0.8}
  tide:
    volume: 0.22
    gap: 1
    important: true
    layers:
      - {wave: noise, notes: C4, length: 1.5, attack: 0.45, slide: 12}
      - {wave: noise, notes: G5, delay: 0.5, length: 1.1, attack: 0.2, slide: -10, level: 0.5}
  # It starts with the warning, and swells as the gust arrives.
  gust:
    volume: 0.09
    gap: 3
    layers:
      - {wave: noise, notes: E4, length: 2.8, attack: 1.9, slide: 9}
      - {wave: flute, notes: A4, length: 2.6, attack: 1.6, slide: 5, wobble: 0.5, level: 0.25}
  gate_open:
    volume: 0.24
    gap: 1
    important: true
    layers:
      - {wave: wood, notes: C3 D3 C3 D3 C3 D3, step: 0.07, length: 0.07}
      - {wave: horn, notes: C3+G3 Eb3+Bb3, delay: 0.4, step: 0.28, length: 0.5, attack: 0.04}
  # Each further kill of one push plays this a step higher.
  combo:
    volume: 0.2
    gap: 0.05
    important: true
    layers:
      - {wave: bell, notes: C5, length: 0.3}
      - {wave: pluck, notes: C4, length: 0.12, level: 0.5}

  # Slimes.
  hit:
    volume: 0.06
    vary: 3
    layers:
      - {notes: E4, length: 0.05, slide: -9, attack: 0.002}
      - {wave: noise, notes: C6, length: 0.03, level: 0.4, attack: 0.002}
  splash:
    volume: 0.13
    gap: 0.14
    vary: 2
    layers:
      - {wave: noise, notes: G5, length: 0.24, slide: -18}
      - {notes: D3, length: 0.18, slide: -10, level: 0.8}
  pop:
    volume: 0.17
    gap: 0.055
    vary: 0.2
    pitches: [-5, -3, 0, 2, 4, 7]
    layers:
      - {notes: G4, length: 0.09, slide: 15, attack: 0.002}
      - {notes: C4, length: 0.05, slide: -8, attack: 0.002, level: 0.5}
      - {wave: noise, notes: E6, length: 0.05, slide: -10, attack: 0.002, level: 0.25}
  split:
    volume: 0.17
    gap: 0.14
    vary: 2
    layers:
      - {notes: G3, length: 0.14, attack: 0.06, slide: 9, wobble: 1, wobble_rate: 28, level: 0.7}
      - {notes: E4 A4, delay: 0.11, step: 0.065, length: 0.08, slide: 14}
  shatter:
    volume: 0.13
    gap: 0.15
    vary: 1.5
    layers:
      - {wave: bell, notes: A6 D6 G6 C7 E6, step: 0.024, length: 0.16}
      - {wave: noise, notes: G7, length: 0.1, level: 0.6}
  explode:
    volume: 0.24
    gap: 0.16
    vary: 2
    layers:
      - {wave: noise, notes: E4, length: 0.45, slide: -16}
      - {wave: noise, notes: C6, length: 0.14, slide: -12, level: 0.4}
      - {wave: wood, notes: C3, length: 0.35, slide: -14}
  fall:
    volume: 0.1
    gap: 0.25
    vary: 2
    layers:
      - {wave: flute, notes: A5, length: 0.42, attack: 0.03, slide: -17, wobble: 0.3, wobble_rate: 12}
  merge:
    volume: 0.11
    gap: 0.18
    vary: 2
    layers:
      - {notes: E5 A4, step: 0.05, length: 0.07, slide: -7, level: 0.6}
      - {notes: G3, delay: 0.1, length: 0.15, slide: 8, wobble: 1, wobble_rate: 22}
  heal:
    volume: 0.07
    gap: 0.6
    pitches: [0, 5]
    layers:
      - {notes: E5 G5 D6, step: 0.06, length: 0.22, attack: 0.02}
  shield:
    volume: 0.08
    gap: 0.5
    vary: 0.5
    layers:
      - {wave: bell, notes: D5+A5, length: 0.32, attack: 0.05, wobble: 0.25, wobble_rate: 16}

  # Rewards.
  xp:
    volume: 0.055
    gap: 0.07
    pitches: [0, 2, 4, 7, 9]
    layers:
      - {wave: wood, notes: C6, length: 0.14}
  coin:
    volume: 0.1
    gap: 0.15
    vary: 0.15
    layers:
      - {wave: bell, notes: A5 E6, step: 0.06, length: 0.22}
  level_up:
    volume: 0.3
    gap: 0.7
    important: true
    echo: 0.3
    layers:
      - {wave: bell, notes: C5 E5 G5 A5 C6+E6, step: 0.075, length: 0.55}
      - {wave: flute, notes: C4+G4+E5, delay: 0.25, length: 0.65, attack: 0.08, level: 0.3}
  perk:
    volume: 0.22
    important: true
    echo: 0.3
    layers:
      - {wave: bell, notes: G5 D6 A5+E6, step: 0.07, length: 0.35}

  # Building.
  build:
    volume: 0.26
    vary: 0.7
    important: true
    layers:
      - {wave: wood, notes: C3 G3 C4, step: 0.075, length: 0.14, attack: 0.002}
      - {wave: noise, notes: G5 A5 C6, step: 0.075, length: 0.04, attack: 0.002, level: 0.45}
  upgrade:
    volume: 0.25
    important: true
    echo: 0.2
    layers:
      - {wave: wood, notes: C3, length: 0.14, attack: 0.002}
      - {wave: pluck, notes: G4 C5 E5 G5+C6, delay: 0.04, step: 0.06, length: 0.32}
  sell:
    volume: 0.18
    vary: 0.3
    important: true
    layers:
      - {wave: bell, notes: E6 C6 D6 G5, step: 0.05, length: 0.18}
      - {wave: noise, notes: C5, length: 0.16, slide: -10, level: 0.5}

  # Abilities.
  cast_shove:
    volume: 0.28
    vary: 1
    important: true
    layers:
      - {wave: noise, notes: C4, length: 0.32, attack: 0.06, slide: 22}
      - {wave: wood, notes: C3, delay: 0.04, length: 0.2, slide: -7, level: 0.9}
  cast_meteor:
    volume: 0.32
    vary: 1
    important: true
    layers:
      - {wave: noise, notes: C7, length: 0.8, attack: 0.35, slide: -30}
      - {wave: flute, notes: G5, length: 0.7, attack: 0.2, slide: -20, level: 0.25}
      - {wave: noise, notes: C3, length: 1, attack: 0.4, slide: -6, level: 0.8}
  cast_tar:
    volume: 0.25
    vary: 1
    important: true
    layers:
      - {wave: wood, notes: E3 C3 G3 D3 A3, step: 0.085, length: 0.15, attack: 0.015, slide: 9}
      - {wave: noise, notes: C5, length: 0.45, attack: 0.03, slide: -14, level: 0.4}
  cast_freeze:
    volume: 0.22
    important: true
    echo: 0.35
    layers:
      - {wave: bell, notes: A6 G6 E6 D6 A5 E5, step: 0.05, length: 0.4}
      - {wave: noise, notes: E7, length: 0.7, attack: 0.15, slide: -9, level: 0.5}

  # The match.
  wave:
    volume: 0.24
    gap: 1
    important: true
    echo: 0.25
    echo_delay: 0.12
    layers:
      - {wave: horn, notes: G3, length: 0.2, attack: 0.03}
      - {wave: horn, notes: C4+G4, delay: 0.18, length: 0.65, attack: 0.04, wobble: 0.08}
      - {wave: wood, notes: C3 C3, step: 0.18, length: 0.22, slide: -9}
  boss:
    volume: 0.38
    gap: 2
    important: true
    echo: 0.3
    echo_delay: 0.14
    layers:
      - {wave: horn, notes: A2+E3 C3+G3, step: 0.36, length: 0.4, attack: 0.05}
      - {wave: horn, notes: A2+E3+A3, delay: 0.72, length: 1.1, attack: 0.07, wobble: 0.12}
      - {wave: wood, notes: A2 A2 A2, step: 0.36, length: 0.35, slide: -10}
      - {wave: noise, notes: A3 A3 A3, step: 0.36, length: 0.25, slide: -10, level: 0.6}
  warn:
    volume: 0.17
    gap: 0.7
    important: true
    layers:
      - {wave: flute, notes: A4 D5 A4 D5, step: 0.11, length: 0.12, attack: 0.012}
  leak:
    volume: 0.3
    gap: 0.35
    vary: 0.3
    important: true
    layers:
      - {wave: pluck, notes: Eb4 A3, step: 0.11, length: 0.32, slide: -1.5}
      - {wave: bell, notes: Eb5, length: 0.3, level: 0.4}
      - {notes: A2, length: 0.25, slide: -8, level: 0.8}
  win:
    volume: 0.36
    gap: 2
    important: true
    echo: 0.3
    echo_delay: 0.14
    layers:
      - {wave: pluck, notes: G4 C5 D5 E5 - D5 G5 - C6, step: 0.14, length: 0.6}
      - {wave: horn, notes: C4+E4 D4+G4, step: 0.56, length: 0.6, attack: 0.05, level: 0.3}
      - {wave: horn, notes: C3+G3+E4+C5, delay: 1.12, length: 1.3, attack: 0.05, level: 0.35}
      - {wave: bell, notes: E6 G6 C7, delay: 1.26, step: 0.14, length: 0.7, level: 0.3}
  lose:
    volume: 0.3
    gap: 2
    important: true
    echo: 0.3
    echo_delay: 0.17
    layers:
      - {wave: flute, notes: E4 D4 C4, step: 0.34, length: 0.42, attack: 0.04}
      - {wave: flute, notes: A3, delay: 1.02, length: 1.2, attack: 0.05, slide: -0.7, wobble: 0.2}
      - {wave: pluck, notes: F2+A3 - - A2+E3, step: 0.34, length: 1.3, level: 0.6}

  # The interface.
  click:
    volume: 0.12
    gap: 0.04
    vary: 0.5
    important: true
    layers:
      - {wave: wood, notes: G5, length: 0.055, attack: 0.002}
  hover:
    volume: 0.03
    gap: 0.06
    vary: 0.5
    layers:
      - {notes: D6, length: 0.03}
  refuse:
    volume: 0.18
    gap: 0.2
    important: true
    layers:
      - {wave: pluck, notes: Bb3 G3, step: 0.085, length: 0.12}
  toast:
    volume: 0.11
    gap: 0.4
    important: true
    layers:
      - {wave: wood, notes: E5 A5, step: 0.08, length: 0.24}
