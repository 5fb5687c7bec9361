itemid: 10001
name: bent poker
namesimple: poker
description: Issued to every newcomer. The bend is the exact shape of a rat.
type: weapon
subtype: bludgeoning
hands: 1
damage:
  diceroll: 1d3+1
# Without it, a first fight is seven misses in ten.
statmods:
  speed: 1
value: 4
