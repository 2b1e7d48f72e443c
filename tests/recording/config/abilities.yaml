abilities:
  meteor:
    name: Meteor
    cooldown: 4
    radius: 1.5
    damage: {fire: 8}
    effects: [knockback: {force: 1.5}, leave_pool: {pool: fire}]
