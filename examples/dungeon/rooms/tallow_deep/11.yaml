roomid: 11
zone: Tallow Deep
title: The Great Vat
description: >-
  The fire under this vat has not gone out in ninety years. That was long enough for the tallow to get ideas.
exits:
  south: {roomid: 10}
  down: {roomid: 12}
spawninfo:
  - mobid: 4
