roomid: 27
zone: Frostfang
title: The Charcoal Burner's Clearing
description: >-
  A kiln smoulders in the clearing, beside a cabin with a note on the door. Enormous footprints
  lead north to a cave.
exits:
  north:
    roomid: 28
  west:
    roomid: 26
nouns:
  kiln: Still warm. There are wolf-shaped hollows all round it.
  clearing: ':kiln'
  charcoal: ':kiln'
  cabin: Huffed at, puffed at, and finally just chewed.
  door: ':cabin'
  note: >-
    GONE UP A TREE. BACK WHEN THEY LEAVE. DO NOT GO NORTH, HE IS LEVEL 6 AND NOT A MORNING
    PERSON.
  footprints: You could bathe in one, and it would be the warmest bath for miles.
  cave: There is a doormat. It says NO.
idlemessages:
  - A voice from a treetop asks if they have gone yet.
spawninfo:
  - mobid: 7
    respawnrate: 1 real minute
    message: A thin wolf slides out from between the trees.
