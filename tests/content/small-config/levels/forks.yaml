version: 1
name: Forks
order: 2
map: |
  A##...
  ..###*
  B##...
