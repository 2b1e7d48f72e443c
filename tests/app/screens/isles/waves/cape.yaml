version: 1
waves: [[{enemy: tin, count: 2, interval: 0.2, gate: B}]]
