roomid: 15
zone: Frostfang
title: The Bins
description: >-
  Everything that Frostfang throws away slides down the lane and ends up here, in bins if it is
  lucky. The rubbish heap steams gently, and is thought of locally as a spa. A yard opens to the
  west, and cooing comes from the east.
exits:
  north:
    roomid: 14
  east:
    roomid: 17
  west:
    roomid: 16
nouns:
  bins: None has a lid. Grimble sells shields that look oddly familiar.
  heap: Peelings, cinders and a great many unused sun hats.
  rubbish: ':heap'
  spa: ':heap'
  lane: Uphill, and smug about it.
  frostfang: ':lane'
  yard: Empty, and for some reason free of snow.
  cooing: It has an edge to it. Level 2, you would say.
spawninfo:
  - mobid: 1
    count: 3
    respawnrate: 30 real seconds
    message: A rat surfaces from the rubbish, refreshed.
