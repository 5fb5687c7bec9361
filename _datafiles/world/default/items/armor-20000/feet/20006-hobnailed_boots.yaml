itemid: 20006
name: pair of hobnailed boots
namesimple: boots
description: They grip the ice, which in Frostfang amounts to a turn of speed.
type: feet
subtype: wearable
damagereduction: 4
statmods:
  speed: 1
value: 35
