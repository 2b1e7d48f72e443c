# yaml-language-server: $schema=../schemas/waves.json
version: 1
name: Meadow
waves:
  - {name: First drops, reward: 25, groups: [{enemy: drip, count: 10, interval: 1}]}
  - {reward: 25, groups: [{enemy: drip, count: 18, interval: 0.6}]}
  - {reward: 30, groups: [{enemy: zip, count: 14, interval: 0.6}]}
  - {reward: 30, groups: [{enemy: blob, count: 3, interval: 3}, {enemy: drip, count: 12}]}
  - {reward: 35, groups: [{enemy: helm, count: 8, interval: 1.5}]}
  - {reward: 35, groups: [{enemy: mite, count: 60, interval: 0.15}]}
  - {reward: 40, groups: [{enemy: blob, count: 8, interval: 1.5}]}
  - {reward: 40, groups: [{enemy: wisp, count: 8}, {enemy: drip, tier: 2, count: 20, interval: 0.5}]}
  - {reward: 45, groups: [{enemy: helm, count: 12}, {enemy: medic, count: 3, interval: 4}]}
  - {reward: 45, groups: [{enemy: popper, count: 30, interval: 0.3}, {enemy: warden, count: 3}]}
  - {reward: 50, groups: [{enemy: bead, count: 50, interval: 0.15}, {enemy: oozer, count: 3}]}
  - {reward: 50, groups: [{enemy: blob, tier: 2, count: 10}]}
  - {reward: 55, groups: [{enemy: boulder, count: 4, interval: 3}, {enemy: zip, tier: 2, count: 20}]}
  - {reward: 55, groups: [{enemy: drip, tier: 3, count: 40, interval: 0.3}]}
  - {groups: [{enemy: king, count: 1}, {enemy: helm, count: 10, when: royal_guard}]}
