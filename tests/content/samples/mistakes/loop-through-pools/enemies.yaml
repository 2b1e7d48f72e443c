# A spore leaves a pool, which leaves a pool, which summons spores.
enemies:
  spore: {name: Spore, art: drip, hp: 20, speed: 1, behaviors: [on_spawn: {effects: [leave_pool: {pool: mould}]}]}
