roomid: 4005
zone: Squirrel Tree
title: Branch Left
description: >-
  This hollow bough is the national pantry. Pigeonholes run from floor to roof, each with a
  label, and a tally on the wall accounts for every nut. A bridge of stolen washing line sways
  away to the east.
exits:
  east:
    roomid: 4006
    mapdirection: east-x2
  southeast:
    roomid: 4004
nouns:
  bough: Stocked against a hard winter, by creatures who have never seen any other kind.
  branch: ':bough'
  pantry: ':bough'
  floor: ':bough'
  roof: ':bough'
  pigeonholes: The pigeons were given an hour to pack.
  label: MINE. The next one says MINE. Further along is a whole section of ALSO MINE.
  tally: 'Buried: 90,412. Found again: 6.'
  wall: ':tally'
  nut: ':tally'
  bridge: There is still a sock on it. It is used as a toll booth.
  line: ':bridge'
  washing: ':bridge'
spawninfo:
  - mobid: 82
    count: 2
  - itemid: 101
    count: 2-3
    chance: 70
