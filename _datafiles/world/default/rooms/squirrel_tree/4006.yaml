roomid: 4006
zone: Squirrel Tree
title: Branch Right
description: >-
  This bough is the arsenal, which differs from the pantry in that the nuts are for throwing. A
  catapult made from a pair of braces points at the town. A bridge sways west, and a stair of
  twigs climbs up under a red carpet.
exits:
  southwest:
    roomid: 4004
  west:
    roomid: 4005
    mapdirection: west-x2
  up:
    roomid: 4007
nouns:
  bough: 'The ammunition is graded by target: HAT, BALD and MAYOR.'
  branch: ':bough'
  arsenal: ':bough'
  nuts: ':bough'
  pantry: It is across the bridge. In a long siege the two departments fall out badly.
  catapult: Somewhere below, a constable is holding up his trousers with one hand.
  braces: ':catapult'
  pair: ':catapult'
  town: It looks so peaceful, and so well within range.
  bridge: A stolen washing line. It is best crossed without thinking.
  stair: It leads to the very top. If the King is at home, he will not wait to be introduced.
  twigs: ':stair'
  carpet: A scarf. The name tape says PELL.
spawninfo:
  - mobid: 82
    count: 2
  - itemid: 101
    count: 2-3
    chance: 70
