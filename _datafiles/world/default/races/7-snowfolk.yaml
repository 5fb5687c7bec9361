raceid: 7
name: snowfolk
description: Three balls of snow and a grudge.
size: medium
selectable: false
unarmedname: twigs
damage:
  diceroll: 1d4
tnlscale: 1.0
disabledslots: [weapon, offhand, head, neck, body, belt, gloves, ring, legs, feet]
