roomid: 2
zone: Frostfang
title: Chilblain Street
description: >-
  The best street in town, in that somebody has gritted it. A shop window glows to the east, and
  thumps come from the academy to the west. Icicles hang from the eaves all the way north to the
  gate.
exits:
  north:
    roomid: 3
  east:
    roomid: 4
  south:
    roomid: 1
  west:
    roomid: 5
nouns:
  street: Gritted with crushed nutshells. Nobody ordered them. They just turn up on the roofs.
  grit: ':street'
  town: ':street'
  way: ':street'
  window: >-
    GRIMBLE'S: ARMS, ARMOUR AND KNITWEAR. The dummy in the display has been stabbed, to show
    quality.
  shop: ':window'
  dummy: It is bearing up.
  display: ':dummy'
  academy: >-
    A brass plate says MADAM VOSS, SEARCHING AND DUAL WIELDING. Another thump. Somebody has
    found something, or been found by it.
  thumps: ':academy'
  icicles: The longest is called Gerald, and is older than the mayor.
  eaves: ':icicles'
  gate: It keeps the wilds out, provided that they don't push.
