roomid: 1
zone: Clock Tower
title: The Workshop
description: >-
  A hundred clocks disagree about the time. A passage leads north, and a ladder goes up.
exits:
  north:
    roomid: 2
  up:
    roomid: 4
spawninfo:
  - mobid: 1
