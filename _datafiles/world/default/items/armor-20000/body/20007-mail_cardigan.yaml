itemid: 20007
name: mail cardigan
namesimple: cardigan
description: Knit one, purl one, rivet one. Has pockets.
type: body
subtype: wearable
damagereduction: 18
statmods:
  healthmax: 7
value: 90
