enemies:
  drip: {name: Drip, color: "#7be08a", hp: 20, speed: 2.4, radius: 0.25, tp: 6, xp: 2}
  wisp: {name: Wisp, color: "#cdb4ff", hp: 14, speed: 2, radius: 0.24, flying: true, tp: 6, xp: 2}
  blob:
    name: Blob
    color: "#f77fc1"
    hp: 24
    speed: 2
    radius: 0.4
    tp: 8
    xp: 4
    behaviors:
      - split_on_death: {children: 2, generations: 2, size: 0.72, hp: 0.5, reward: 0.5}
  medic:
    name: Medic
    color: "#fff0f0"
    hp: 30
    speed: 2
    radius: 0.28
    behaviors:
      - every: {seconds: 1, effects: [area: {radius: 1.6, effects: [heal: {share: 0.1}]}]}
  # One death sets off the next, so a row of them outlasts a commit's event waves.
  popper:
    name: Popper
    color: "#ff7a45"
    hp: 5
    speed: 2
    radius: 0.1
    behaviors:
      - on_death: {effects: [area: {radius: 0.2, effects: [hurt: {damage: {physical: 9}}]}]}
