itemid: {{item}}
name: rusty trowel
# A short name that players may type.
namesimple: trowel
description: It has seen off a great many weeds.
# A weapon is wielded. Other types include `head`, `body`, `food` and `object`.
type: weapon
damage:
  # One four-sided die.
  diceroll: 1d4
# In gold.
value: 5
