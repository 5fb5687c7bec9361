roomid: 7
zone: Tallow Deep
title: The Foreman's Nook
description: >-
  There is room here for one stool, one chest and a second set of ledgers.
exits:
  west: {roomid: 6}
spawninfo:
  - itemid: 7
    contents:
      - itemid: 8
      - itemid: 9
