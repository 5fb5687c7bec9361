roomid: 13
zone: Frostfang
title: The Cheese Vault
description: >-
  Cheeses were laid on these shelves to mature, and some have matured enough to have opinions.
  Mould furs the walls. The door has scratches on the inside.
exits:
  east:
    roomid: 12
nouns:
  shelves: The labels run MILD, STRONG, EXTRA STRONG and ARMED.
  vault: ':shelves'
  cheeses: The tame ones lie very still and hope that you will take the others first.
  opinions: Sharp, and getting sharper.
  mould: It leans away as you look at it.
  walls: ':mould'
  door: You would not have thought that a cheese had anything to scratch with.
  scratches: ':door'
  inside: ':door'
idlemessages:
  - Something ripens behind you.
spawninfo:
  - mobid: 3
    count: 3
    respawnrate: 45 real seconds
    message: A feral cheese drops off a shelf, ripe for a fight.
