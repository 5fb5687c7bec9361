itemid: 2
name: canvas satchel
description: An apprentice left it, packed for a night shift.
type: object
capacity: 6
contents:
  - itemid: 3
  - itemid: 4
