roomid: 19
zone: Frostfang
title: Warden's Corner
description: >-
  Three paths part at a hut with a dented door. A fingerpost explains what will happen to you
  along each. The town lies south, looking better already.
exits:
  north:
    roomid: 25
  east:
    roomid: 23
  south:
    roomid: 3
  west:
    roomid: 20
nouns:
  fingerpost: >-
    WEST: the pond. Geese, level 3. EAST: the hill. Snowmen, level 4. NORTH: the pines. Wolves,
    level 5, and THEY START IT.
  sign: ':fingerpost'
  signpost: ':fingerpost'
  post: ':fingerpost'
  paths: Many footprints go out. The ones that come back are further apart.
  hut: All the dents are at the height of a beak.
  door: ':hut'
  town: >-
    From here you can see the great oak over the Commons. Its branches are moving, and the air
    is still.
spawninfo:
  - mobid: 16
    respawnrate: 30 real seconds
    message: Brack the warden limps out of the hut.
idlemessages:
  - The wind goes by, on its way to somewhere even worse.
  - A long way off, something honks, and something else decides not to argue.
  - A branch lets go of its snow, having waited for you.
