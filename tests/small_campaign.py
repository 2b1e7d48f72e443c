"""A campaign of three tiny levels, with upgrades, challenges and daily rules of its own."""

from functools import cache

import yaml

from game.content.loading import content_from_plain
from game.sim.behaviors import VOCABULARY

_TEXT = """
rules:
  tiers: [{}]
  level_xp: 1000
  early_score: 2
  flawless_score: 7
  difficulties: {easy: {name: E, stars: -1}, normal: {name: N}, hard: {name: H, stars: 1}}
  throwing:
    {damage: impact, slam: {hp: 5}, pressure: {hp: 1}, push_score: 2, combo_score: 3,
     pit: {takes: 4, recovery: 20}, spikes: {takes: 4, recovery: 20}}
damage: {physical: {name: Physical}, cold: {name: Cold}, impact: {name: Impact}}
statuses: {dazed: {name: Dazed, seconds: 5, slow: 0.5}}
pools: {}
enemies:
  drip: {name: Drip, hp: 10, speed: 3, tp: 10, xp: 1}
  helm: {name: Helm, hp: 100, speed: 4, lives: 2, resist: {physical: 0.9, cold: -0.5}}
  mite: {name: Mite, hp: 5, speed: 4}
  nest:
    {name: Nest, hp: 100, speed: 4, behaviors: [split_on_death: {children: 2, generations: 1},
     on_spawn: {effects: [summon: {enemy: mite}]}]}
towers:
  dart:
    name: Dart
    levels: [{cost: 10, range: 9, rate: 5, damage: {physical: 10}, weapon: beam}]
  piston:
    name: Piston
    aimed: true
    levels: [{cost: 10, range: 2, weapon: lane, effects: [knockback: {force: 3}]}]
  frost: {name: Frost, levels: [{cost: 10, range: 3, damage: {cold: 5}, weapon: beam}]}
  wall: {name: Wall, levels: [{cost: 1, range: 0}]}
  extra: {name: Extra, levels: [{cost: 10, range: 1, damage: {physical: 1}, weapon: beam}]}
abilities:
  shove: {name: Shove, cooldown: 5, radius: 2, aimed: true,
          effects: [knockback: {force: 4, along_shot: true}]}
  tar: {name: Tar, cooldown: 5, radius: 1}
perks:
  a: {name: A, modifiers: [{increased: 0.1}]}
  b: {name: B, modifiers: [{stat: rate, increased: 0.1}]}
  c: {name: C, requires: [a], modifiers: [{stat: recovery, more: -0.5}]}
  d: {name: D, requires: [a], ability: shove, effects: [inflict: dazed]}
  deep: {name: Deep, requires: [c], modifiers: [{more: 0.1}]}
  cold: {name: Cold, tower: frost, effects: [inflict: dazed]}
  icy: {name: Icy, needs: [frost], modifiers: [{kind: cold, increased: 0.1}]}
  mend: {name: Mend, lives: 5}
  rich: {name: Rich, modifiers: [{stat: bounty, increased: 0.5}]}
regions: {north: {name: North}, south: {name: South}}
upgrades:
  icicles: {name: Icicles, stars: 1, tower: frost, effects: [inflict: dazed]}
  tar: {name: Tar, stars: 1, brings: [tar]}
  daze: {name: Daze, stars: 1, requires: [tar], ability: shove, effects: [inflict: dazed]}
  might: {name: Might, stars: 5, modifiers: [{more: 1}], lives: 3}
daily:
  heavy: {name: Heavy, topic: weight, enemy_mass: 2}
  light: {name: Light, topic: weight, enemy_mass: 0.5}
  thaw: {name: Thaw, without: [frost]}
  rich: {name: Rich, tp_factor: 2}
levels:
  meadow:
    name: First
    order: 1
    brings: [dart, piston, shove]
    tp: 100
    lives: 10
    map: &map "..oooo....\\nA########*\\n..........\\nB########*"
    challenges:
      devices: {name: Devices, towers: [devices], without: [shove]}
      lent: {name: Lent, towers: [frost, wall], most_towers: 1}
      purse: {name: Purse, income: 0, tp: 40, lives: 1}
      tough: {name: Tough, enemy_hp: 3, enemy_speed: 0.5, enemy_mass: 2,
              rules: {refund: 0.1, throwing: {brace: 9}}}
  second: {name: Second, order: 2, region: south, brings: [wall], waves: meadow, map: *map}
  third: {name: Third, order: 3, brings: [frost], map: *map}
waves:
  meadow: {first_countdown: 1, countdown: 1,
           waves: [{reward: 20, groups: [{enemy: drip, count: 2, interval: 0.2, gate: A}]}]}
  third: {first_countdown: 0.1, waves: [[{enemy: helm, gate: A}, {enemy: nest, gate: B}]]}
"""


def campaign_with(**tables):
    """The campaign with more entries, given as YAML, laid over its tables."""
    data = yaml.safe_load(_TEXT)
    for table, text in tables.items():
        data[table] |= yaml.safe_load(text.replace("MAP", '"A###*"'))
    return content_from_plain(data, VOCABULARY)


campaign = cache(campaign_with)
