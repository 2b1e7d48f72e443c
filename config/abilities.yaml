# yaml-language-server: $schema=schemas/abilities.json
# What the player aims at the board. Each has its own cooldown timer.
version: 1
abilities:
  meteor:
    name: Meteor
    blurb: Burns a crowd and throws it apart.
    cooldown: 50
    radius: 1.6
    damage: {fire: 90}
    effects:
      - knockback: {force: 2}
      - leave_pool: {pool: fire}
  tar:
    name: Tar Spill
    blurb: A wide pool that slows, and waits for a spark.
    cooldown: 30
    radius: 1.8
    effects:
      - leave_pool: {pool: tar, size: 1.5}
  freeze:
    name: Flash Freeze
    blurb: Freezes a crowd, ready to shatter.
    cooldown: 40
    radius: 2.2
    damage: {cold: 15}
    effects:
      - inflict: {status: frozen}
  shove:
    name: Shove
    blurb: Drag across a crowd to throw it that way.
    cooldown: 9
    radius: 1.4
    aimed: true
    effects:
      - knockback: {force: 4.5, along_shot: true, power: 1.2}
