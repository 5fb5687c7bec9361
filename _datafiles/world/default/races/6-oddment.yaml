raceid: 6
name: oddment
description: A household object that was left alone for too long.
size: small
selectable: false
unarmedname: hard edges
damage:
  diceroll: 1d2
tnlscale: 1.0
disabledslots: [weapon, offhand, head, neck, body, belt, gloves, ring, legs, feet]
