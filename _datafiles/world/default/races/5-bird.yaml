raceid: 5
name: bird
description: A beak with a delivery system.
size: small
selectable: false
unarmedname: beak
damage:
  diceroll: 1d2
tnlscale: 1.0
disabledslots: [weapon, offhand, head, neck, body, belt, gloves, ring, legs, feet]
