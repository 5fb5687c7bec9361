itemid: 20008
name: pair of goose-proof gaiters
namesimple: gaiters
description: >-
  Boiled leather from ankle to thigh. The label says "goose-resistant", on legal advice.
type: legs
subtype: wearable
damagereduction: 4
statmods:
  healthmax: 1
value: 30
