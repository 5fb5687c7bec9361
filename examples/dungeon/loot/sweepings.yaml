# The moths and the foreman share this table. The weights add up to 100.
lootid: sweepings
entries:
  - {itemid: 10, weight: 55}
  - {itemid: 11, weight: 40}
  - {itemid: 12, weight: 5}
