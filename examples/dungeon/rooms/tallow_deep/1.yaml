roomid: 1
zone: Tallow Deep
title: The Candle Shop
description: >-
  Every shelf is bare. The chandler has not been down to her works since something in them began to hum.
peaceful: true
lit: true
exits:
  north: {roomid: 2}
spawninfo:
  - mobid: 1
