raceid: 1
name: human
description: >-
  Fairly strong, fairly tough and fairly sure that it will be fine. A good first choice.
size: medium
selectable: true
unarmedname: fists
damage:
  diceroll: 1d3
stats:
  strength:
    base: 1
  smarts:
    base: 1
  vitality:
    base: 1
  perception:
    base: 1
tnlscale: 1.0
