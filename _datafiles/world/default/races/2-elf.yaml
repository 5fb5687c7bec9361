raceid: 2
name: elf
description: >-
  Quick, sharp-eyed and easily snapped. Elves hit more often, find things sooner and mention
  both.
size: medium
selectable: true
unarmedname: fists
damage:
  diceroll: 1d3
stats:
  speed:
    base: 2
  mysticism:
    base: 1
  perception:
    base: 2
tnlscale: 1.0
