roomid: 25
zone: Frostfang
title: The Last Warning
description: >-
  The path stops at a cairn to let you think it over. A board has been nailed up, and a pair of
  boots stands beneath it. North, the pines close in.
nomobs: true
exits:
  north:
    roomid: 26
  south:
    roomid: 19
nouns:
  board: >-
    WOLVES (LEVEL 5) ATTACK ON SIGHT. PAST THEM IS A YETI (LEVEL 6). Come at level 4 or better,
    with a proper weapon. Nothing will follow you to this spot, so
    <ansi fg="command">flee</ansi> and <ansi fg="command">rest</ansi> here.
  warning: ':board'
  sign: ':board'
  cairn: >-
    Travellers add a stone on the way in and take one off on the way out. It is getting quite
    tall.
  boots: Good as new. Only run in once.
  path: Dark, deep and not especially lovely.
  pines: ':path'
idlemessages:
  - A howl rises in the north, and another corrects its pitch.
