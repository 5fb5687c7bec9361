itemid: 20009
name: yeti-wool scarf
namesimple: scarf
description: He knitted it himself, out of himself. Nobody will believe you.
type: neck
subtype: wearable
damagereduction: 3
statmods:
  healthmax: 2
value: 60
