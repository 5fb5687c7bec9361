itemid: 20003
name: pair of studded mittens
namesimple: mittens
description: Joined by a string, so that you cannot lose just one arm.
type: gloves
subtype: wearable
damagereduction: 4
statmods:
  healthmax: 1
value: 10
