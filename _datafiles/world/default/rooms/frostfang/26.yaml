roomid: 26
zone: Frostfang
title: Under the Pines
description: >-
  The pines shut out the sky, and their needles swallow every sound but your stomach. Paw prints
  circle the trunks. A thread of smoke rises to the east.
exits:
  east:
    roomid: 27
  south:
    roomid: 25
nouns:
  pines: They smell like a very clean privy.
  trunks: ':pines'
  needles: ':pines'
  sky: Presumably still there.
  stomach: That one was not yours.
  sound: ':stomach'
  prints: Some of them are on top of yours.
  paw: ':prints'
  smoke: Somebody has left a fire in a hurry.
  thread: ':smoke'
idlemessages:
  - Snow slides off a branch. Probably by itself.
spawninfo:
  - mobid: 7
    respawnrate: 1 real minute
    message: A thin wolf slides out from between the trees.
