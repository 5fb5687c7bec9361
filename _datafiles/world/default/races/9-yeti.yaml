raceid: 9
name: yeti
description: Officially, a trick of the light.
size: large
selectable: false
unarmedname: huge paws
damage:
  diceroll: 1d7
tnlscale: 1.0
disabledslots: [weapon, offhand, head, neck, body, belt, gloves, ring, legs, feet]
