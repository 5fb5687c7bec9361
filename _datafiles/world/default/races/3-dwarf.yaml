raceid: 3
name: dwarf
description: >-
  Built like a stove, and about as observant. Dwarves grow tougher than anyone, but take a
  little longer to learn.
size: medium
selectable: true
unarmedname: fists
damage:
  diceroll: 1d3
stats:
  strength:
    base: 2
  vitality:
    base: 2
tnlscale: 1.1
