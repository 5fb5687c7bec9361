roomid: 16
zone: Frostfang
title: The Old Customs Yard
description: >-
  Nothing has been declared in this yard for a century. Snow lies on the ruined walls, but never
  on the big flagstone in the middle, which has been levered aside from the head of a stair. Weeds
  crowd round it, warming their leaves.
exits:
  east:
    roomid: 15
  down:
    roomid: 38
nouns:
  flagstone: It is faintly warm. The town has agreed not to wonder about it.
  stair: A chalk arrow points down it, over the words DELVERS, AND NEXT OF KIN.
  middle: ':flagstone'
  stone: ':flagstone'
  walls: A faded list gives the duty on wine, silk and "things brought up from below".
  yard: ':walls'
  customs: ':walls'
  century: ':walls'
  snow: It stops a foot short of the flagstone, as if it had been told something.
  weeds: The only greenery in Frostfang that isn't on a cheese.
  leaves: ':weeds'
spawninfo:
  - mobid: 1
    count: 2
    respawnrate: 30 real seconds
    message: A rat strolls in as if it pays rent.
