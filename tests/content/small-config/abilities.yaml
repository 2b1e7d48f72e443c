version: 1
abilities:
  meteor:
    name: Meteor
    cooldown: 45
    radius: 2
