itemid: 30003
name: red potion
namesimple: potion
description: Tastes of cherries and being shouted at to get up. Restores 20 health.
type: potion
subtype: drinkable
uses: 1
buffids:
  - 3
value: 20
