roomid: 14
zone: Frostfang
title: Slipper Lane
description: >-
  The lane slopes south under a sheet of ice, and most people take it sitting down. A rope has
  been strung along the wall for the proud. A quiet door to the west is marked Lost Property.
exits:
  north:
    roomid: 1
  south:
    roomid: 15
  west:
    roomid: 75
nouns:
  lane: It has a groove down the middle, in the shape of the average citizen.
  ice: ':lane'
  sheet: ':lane'
  rope: >-
    A tag on it reads: SOUTH, RATS (LEVEL 1). THEN EAST, PIGEONS AND LAUNDRY (LEVEL 2). NONE
    WILL START IT.
  wall: ':rope'
  people: They end up at the bottom too, but later.
  proud: ':people'
  door: Umbrellas, gloves and the recently deceased. Knock softly.
  property: ':door'
