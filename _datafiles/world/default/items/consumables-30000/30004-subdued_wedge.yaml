itemid: 30004
name: subdued wedge
namesimple: wedge
description: A piece of cheese with the fight gone out of it. Restores 5 health.
type: food
subtype: edible
uses: 1
buffids:
  - 1
value: 2
