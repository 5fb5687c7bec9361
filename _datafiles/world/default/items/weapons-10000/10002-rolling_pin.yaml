itemid: 10002
name: rolling pin
namesimple: pin
description: Solid beech. It has flattened pastry, pigeons and one proposal of marriage.
type: weapon
subtype: bludgeoning
hands: 1
damage:
  diceroll: 1d4+1
value: 20
