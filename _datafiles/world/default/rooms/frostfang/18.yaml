roomid: 18
zone: Frostfang
title: The Drying Green
description: >-
  Laundry hung on these lines freezes stiff by noon, and if nobody takes it in, it climbs down
  by itself. Broken pegs litter the snow. A mangle stands in the corner as a deterrent.
exits:
  west:
    roomid: 17
nouns:
  laundry: A row of socks, too young to leave yet.
  lines: ':laundry'
  pegs: They held on as long as they could.
  snow: It is called a green on the word of a very old woman.
  green: ':snow'
  mangle: A vest has been left in it, as an example to the others.
  corner: ':mangle'
  deterrent: ':mangle'
  noon: The warm part of the day. It lasts until about noon.
spawninfo:
  - mobid: 4
    count: 3
    respawnrate: 45 real seconds
    message: A pair of frozen long johns unpegs itself and drops to the ground.
