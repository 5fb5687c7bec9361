mobid: 4
zone: Tallow Deep
hostile: true
health: 40
damage: 1d4+1
xp: 300
character:
  name: Tallow King
  description: Ninety years of drippings wear a crown of lit wicks.
  level: 5
  items:
    - itemid: 13
    - itemid: 14
