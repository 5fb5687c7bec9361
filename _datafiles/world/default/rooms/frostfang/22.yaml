roomid: 22
zone: Frostfang
title: The Boathouse
description: >-
  Rowing boats hang from the beams, waiting for a thaw that their owners' grandchildren still
  talk about. A nest of chewed lifebelts fills the slipway.
exits:
  south:
    roomid: 21
nouns:
  boats: The Optimist, the Optimist II and the Any Day Now.
  beams: ':boats'
  boathouse: ':boats'
  thaw: It was a Wednesday. Most people missed it.
  owners: They pay the mooring fees every spring, whenever that is.
  grandchildren: ':owners'
  nest: Lined with the seats of a great many pairs of trousers.
  lifebelts: ':nest'
  slipway: The only thing in Frostfang that is supposed to be.
spawninfo:
  - mobid: 5
    count: 2
    respawnrate: 45 real seconds
    message: A goose arrives, already offended.
# The same as the warden's room has.
idlemessages:
  - 19
