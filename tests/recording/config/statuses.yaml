statuses:
  burning: {name: Burning, color: "#ff8a4c", seconds: 2, damage: {fire: 3}}
  chilled: {name: Chilled, color: "#6fd3ff", seconds: 2, stacking: stack, max_stacks: 3, slow: 0.15}
