roomid: 3
zone: Tallow Deep
title: The Apron Room
description: >-
  Twelve pegs line the wall. The aprons on them are so stiff with wax that they no longer need the pegs.
exits:
  up: {roomid: 2}
  north: {roomid: 4}
spawninfo:
  - itemid: 2
