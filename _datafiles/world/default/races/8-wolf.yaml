raceid: 8
name: wolf
description: A dog that has not heard the offer.
size: medium
selectable: false
unarmedname: jaws
damage:
  diceroll: 1d5
tnlscale: 1.0
disabledslots: [weapon, offhand, head, neck, body, belt, gloves, ring, legs, feet]
