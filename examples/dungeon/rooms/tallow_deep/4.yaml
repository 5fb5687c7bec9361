roomid: 4
zone: Tallow Deep
title: The Dipping Hall
description: >-
  Half-made candles hang in pairs from a great wheel. Something has nibbled every wick.
exits:
  south: {roomid: 3}
  west: {roomid: 5}
  east: {roomid: 6}
  north: {roomid: 9}
spawninfo:
  - mobid: 2
