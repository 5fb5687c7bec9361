itemid: 30002
name: hot pie
namesimple: pie
description: The filling is described as "yes". Restores 10 health.
type: food
subtype: edible
uses: 1
buffids:
  - 2
value: 6
