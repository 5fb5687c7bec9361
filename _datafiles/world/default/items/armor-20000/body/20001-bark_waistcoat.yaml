itemid: 20001
name: bark waistcoat
namesimple: waistcoat
description: Oak bark, with three tiny buttons. On you it is more of a brooch.
type: body
subtype: wearable
damagereduction: 5
statmods:
  healthmax: 5
value: 12
