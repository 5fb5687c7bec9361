roomid: 8
zone: Frostfang
title: The Watch House
description: >-
  Law and order in Frostfang consist of a desk, a kettle and one cell. A chart on the wall
  connects every crime in town with red wool. All of the wool goes off the top.
exits:
  north:
    roomid: 6
nouns:
  desk: The trays are marked IN, OUT and TOO COLD.
  law: ':desk'
  order: ':desk'
  kettle: >-
    The longest-serving officer in the Watch, and the only one ever to have got anybody to talk.
  cell: It has the only decent blanket in town. There is a waiting list.
  chart: >-
    Nuts, nuts, nuts, a doll's waistcoat, nuts, and a book called So You Want To Be A Monarch.
  wall: ':chart'
  crime: ':chart'
  town: ':chart'
  frostfang: ':chart'
  wool: >-
    Every strand leads to the Commons and then straight up. The constable has concluded that he
    needs a taller chart.
  top: ':wool'
idlemessages:
  - The kettle whistles. It is the nearest thing to a lead all week.
spawninfo:
  - mobid: 15
    respawnrate: 30 real seconds
    message: Dunnock the constable proceeds in, in an inward direction.
