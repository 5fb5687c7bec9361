roomid: 6
zone: Tallow Deep
title: The Counting Room
description: >-
  The ledgers stop in the middle of a sum. A candle on the desk leans away from the bookcase.
nouns:
  bookcase: A draught comes from behind it. It looks as if it might open.
exits:
  west: {roomid: 4}
  east: {roomid: 7, secret: true, door: {name: bookcase}}
spawninfo:
  - mobid: 3
