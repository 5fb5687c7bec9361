roomid: 20
zone: Frostfang
title: The Reed Beds
description: >-
  Frozen reeds rattle on both sides of a plank walk. Feathers are everywhere, and so are the
  things that people drop when they run. The pond is west.
exits:
  east:
    roomid: 19
  west:
    roomid: 21
nouns:
  reeds: Something in there is hissing, and it is not the wind.
  sides: ':reeds'
  beds: ':reeds'
  walk: One plank has HELP carved in it. The P trails off.
  plank: ':walk'
  feathers: None of them was lost in a defeat.
  things: A hat, a sandwich, half an oar and a book called Our Feathered Friends.
  people: ':things'
  pond: Flat, white and under occupation.
spawninfo:
  - mobid: 5
    count: 2
    respawnrate: 45 real seconds
    message: A goose arrives, already offended.
# The same as the warden's room has.
idlemessages:
  - 19
