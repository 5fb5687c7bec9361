raceid: 4
name: rodent
description: Teeth at one end, and a tail to show where the teeth have been.
size: small
selectable: false
unarmedname: teeth
damage:
  diceroll: 1d1
tnlscale: 1.0
disabledslots: [weapon, offhand, head, neck, body, belt, gloves, ring, legs, feet]
