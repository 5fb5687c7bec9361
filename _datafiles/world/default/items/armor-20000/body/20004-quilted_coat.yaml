itemid: 20004
name: quilted coat
namesimple: coat
description: Stuffed with goose down, every ounce of it hard won.
type: body
subtype: wearable
damagereduction: 10
statmods:
  healthmax: 3
value: 25
