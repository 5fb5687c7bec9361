roomid: 9
zone: Tallow Deep
title: The Warm Passage
description: >-
  The walls sweat. An iron gate stands to the north, and the humming comes through it.
exits:
  south: {roomid: 4}
  north:
    roomid: 10
    door: {name: gate, state: locked, key: 5}
