roomid: 10
zone: Tallow Deep
title: The Rendering Floor
description: >-
  Wax has flowed over the flagstones and set in ripples. A spare key hangs by the gate, when nobody has borrowed it.
exits:
  south: {roomid: 9}
  north: {roomid: 11}
spawninfo:
  - itemid: 5
