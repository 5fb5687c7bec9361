roomid: 12
zone: Frostfang
title: The Beer Cellar
description: >-
  Barrels sweat in the gloom, each with a neat hole gnawed at the bottom. The traps have been
  sprung, emptied and stacked. A smell comes through the arch to the west, and stands there with
  its arms folded.
exits:
  west:
    roomid: 13
  up:
    roomid: 10
nouns:
  barrels: Old Numbskull, Winter Warmer and Other Winter Warmer.
  beer: ':barrels'
  hole: There is a tiny tankard beside it.
  bottom: ':hole'
  traps: Somebody has left a note in one, asking for a milder cheddar.
  smell: Cheese, of about level 2.
  arch: ':smell'
  arms: ':smell'
  gloom: Cellar-aged, with notes of rat.
  cellar: ':gloom'
idlemessages:
  - Something small hiccups behind a barrel.
  - Boots thump overhead.
spawninfo:
  - mobid: 1
    count: 3
    respawnrate: 30 real seconds
    message: A rat weaves out from behind a barrel.
