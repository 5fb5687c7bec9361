itemid: 10001
name: bent poker
namesimple: poker
description: Issued to every newcomer. The bend is the exact shape of a rat.
type: weapon
subtype: bludgeoning
hands: 1
damage:
  diceroll: 1d4+1
value: 4
