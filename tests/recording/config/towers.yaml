towers:
  dart:
    name: Dart
    levels:
      - {cost: 40, range: 3, rate: 2, damage: {physical: 8}, weapon: {projectile: {speed: 6}}}
      - {cost: 40, damage: {physical: 14}}
  cannon:
    name: Cannon
    levels:
      - cost: 60
        range: 3
        rate: 0.8
        damage: {fire: 8}
        weapon: {projectile: {art: shell, speed: 5, lobbed: true, splash: 0.9}}
        effects: [knockback: {force: 0.8}, leave_pool: {pool: fire}]
      - {cost: 60, damage: {fire: 14}}
  frost:
    name: Frost
    levels:
      - {cost: 50, range: 2.5, rate: 1, damage: {cold: 3}, weapon: {chain: {jumps: 3}}}
      - {cost: 50, damage: {cold: 6}}
