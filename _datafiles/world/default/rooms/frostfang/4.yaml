roomid: 4
zone: Frostfang
title: Grimble's Arms, Armour and Knitwear
description: >-
  Weapons fill the racks on one wall and woollens fill the shelves on the other, and in the
  middle they have begun to interbreed. Potions blink behind the counter, next to a sign.
exits:
  west:
    roomid: 2
nouns:
  weapons: >-
    They run from kitchenware up to an actual sword. Type <ansi fg="command">list</ansi> for
    prices.
  racks: ':weapons'
  wall: ':weapons'
  woollens: A mail cardigan has pride of place. Grimble's mother does them on two crowbars.
  shelves: ':woollens'
  knitwear: ':woollens'
  middle: ':woollens'
  armour: ':woollens'
  potions: Red, for health. Grimble has tried other colours, but people don't get better.
  counter: Worn into a dip by customers leaning on it to say "How much?"
  sign: |-
    To browse: <ansi fg="command">list</ansi>. To buy: <ansi fg="command">buy hat</ansi>.
    To get any good of it: <ansi fg="command">wear hat</ansi> or <ansi fg="command">wield pin</ansi>.
    To be disappointed: <ansi fg="command">offer ITEM</ansi> and <ansi fg="command">sell ITEM</ansi>.
idlemessages:
  - Knitting needles clank in the back room.
  - Something settles on a shelf with a soft, woolly clang.
spawninfo:
  - mobid: 12
    respawnrate: 30 real seconds
    message: Grimble the shopkeeper rises from behind the counter.
