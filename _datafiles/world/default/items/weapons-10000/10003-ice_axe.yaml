itemid: 10003
name: ice axe
namesimple: axe
description: Used in Frostfang for climbing, fighting and getting the milk out of the jug.
type: weapon
subtype: cleaving
hands: 1
damage:
  diceroll: 1d6+1
value: 55
