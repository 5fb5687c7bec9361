itemid: 10004
name: second-best sword
namesimple: sword
description: A really excellent sword. Grimble will not discuss the other one.
type: weapon
subtype: slashing
hands: 1
damage:
  diceroll: 2d4
value: 110
