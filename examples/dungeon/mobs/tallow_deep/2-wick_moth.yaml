mobid: 2
zone: Tallow Deep
loot: sweepings
health: 5
damage: 1
character:
  name: wick moth
  description: It is as wide as a plate, with cotton in its jaws.
