roomid: 23
zone: Frostfang
title: The Foot of Sledge Hill
description: >-
  Children build snowmen here and then go home for tea without a thought for the consequences.
  Wrecked sledges stick out of a drift, among the carrots of the fallen. The slope climbs east.
exits:
  east:
    roomid: 24
  west:
    roomid: 19
nouns:
  snowmen: Given a face, a hat and no purpose in life, they have turned to crime.
  consequences: ':snowmen'
  thought: ':snowmen'
  children: Long gone. They never write.
  tea: ':children'
  home: ':children'
  sledges: Each has been stopped, and relieved of its scarf.
  drift: ':sledges'
  carrots: Planted in rows, with a certain grim dignity.
  fallen: ':carrots'
  slope: Ten minutes up, nine seconds down.
  hill: ':slope'
spawninfo:
  - mobid: 6
    count: 2
    respawnrate: 1 real minute
    message: A rogue snowman pulls himself together.
# The same as the warden's room has.
idlemessages:
  - 19
