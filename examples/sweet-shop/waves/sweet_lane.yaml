waves:
  - groups: [{enemy: gumdrop, count: 10}]
  - groups: [{enemy: toffee, count: 4, interval: 2}]
  - groups:
      - {enemy: toffee, count: 6, interval: 2}
      - {enemy: gumdrop, count: 20, interval: 0.4, delay: 5}
