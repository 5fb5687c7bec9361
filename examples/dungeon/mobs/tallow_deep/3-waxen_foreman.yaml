mobid: 3
zone: Tallow Deep
loot: sweepings
health: 12
damage: 1d2
character:
  name: waxen foreman
  description: He has been dipped forty times, and still checks his watch.
  level: 2
  items:
    - itemid: 5
