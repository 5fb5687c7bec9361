roomid: 2
zone: Tallow Deep
title: The Pump Yard
description: >-
  A stone trough brims in one corner. In another, steps lead down, each one slicker than the last.
lit: true
exits:
  south: {roomid: 1}
  down: {roomid: 3}
spawninfo:
  - itemid: 1
