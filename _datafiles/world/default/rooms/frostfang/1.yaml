roomid: 1
zone: Frostfang
title: Frostfang Square
description: >-
  Frostfang has two seasons, winter and last winter, and this square is where people come to
  complain about both. A fountain stands frozen in mid-splash beneath a statue of the founder. A
  signpost leans out of the cobbles, and a noticeboard offers work.
exits:
  north:
    roomid: 2
  east:
    roomid: 6
  south:
    roomid: 14
  west:
    roomid: 10
nouns:
  badge: HERE TO HELP, it says, and under that in smaller letters, WITHIN REASON.
  fountain: >-
    It froze during the opening ceremony. One duck is still visible inside, wearing an
    expression of mild surprise.
  splash: ':fountain'
  ice: ':fountain'
  duck: The council maintains that it is resting.
  statue: >-
    Sir Aldous Frostfang points boldly south, where he meant to build the town. The plaque
    reads: THIS WILL DO FOR TONIGHT.
  founder: ':statue'
  plaque: THIS WILL DO FOR TONIGHT. It is dated three hundred years ago.
  signpost: |-
    NORTH: shop, trainer, and the gate to the wilds.
    EAST: market, bank, Watch House, Commons.
    SOUTH: rats, pigeons, Lost Property.
    WEST: the inn.
    A fifth arm points straight up, and has been gnawed.
  sign: ':signpost'
  noticeboard: |-
    NEW HERE? <ansi fg="command">talk greeter</ansi>, in the square.
    SOUP needs carrying: <ansi fg="command">talk innkeeper</ansi>, west.
    NUTS stolen: <ansi fg="command">talk constable</ansi>, east then south.
    GEESE again: <ansi fg="command">talk warden</ansi>, three north. Level 3 and up.
    DELVERS wanted, constantly: two south, west, down. Boots provided, still warm.
    CARDS in the snug, two west. All on one side, and it still ends in rows.
  board: ':noticeboard'
  notice: ':noticeboard'
  work: ':noticeboard'
  cobbles: Each cobble has been polished by generations of people falling over on it.
  square: ':cobbles'
  ground: ':cobbles'
  frostfang: 'Population: 412, all indoors. Chief export: people.'
  town: ':frostfang'
  people: ':frostfang'
  winter: Ongoing.
  seasons: ':winter'
idlemessages:
  - A small red shape crosses the rooftops to the east, carrying somebody's lunch.
  - It begins to snow, on top of the snow.
  - Somebody crosses the square, mostly on their back.
spawninfo:
  - mobid: 10
    respawnrate: 30 real seconds
    message: Odile the greeter bustles back in, straightening her badge.
  - mobid: 1
    count: 3
    respawnrate: 30 real seconds
    message: A rat strolls in as if it pays rent.
