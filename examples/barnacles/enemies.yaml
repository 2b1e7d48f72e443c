enemies:
  barnacle:
    name: Barnacle
    blurb: A soft slime in a thin shell, which turns a tenth of every blow.
    art: helm
    tint: "#d9a066"
    hp: 20
    speed: 2
    radius: 0.27
    tp: 3
    xp: 2
    resist: {physical: 1.0, cold: 0.2}
