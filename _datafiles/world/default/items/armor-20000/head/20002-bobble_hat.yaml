itemid: 20002
name: bobble hat
namesimple: hat
description: The bobble takes the first blow.
type: head
subtype: wearable
damagereduction: 4
statmods:
  healthmax: 1
value: 8
