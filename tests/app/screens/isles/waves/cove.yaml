version: 1
waves: [[{enemy: goo, count: 2, interval: 0.2}]]
