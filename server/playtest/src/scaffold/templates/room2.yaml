roomid: {{room2}}
zone: {{zone}}
title: Walled Garden
description: >-
  The rows of cabbages have suspicious gaps. The gate is south, and a shed leans to the east.
exits:
  south:
    roomid: {{room1}}
  east:
    roomid: {{room3}}
    # The way back has this door too. With `state: locked`, add `key:` and an item's id.
    door: {name: shed door, state: open}
nouns:
  cabbages: The survivors are keeping their heads down.
# What each reset puts here. `chance: 50` beside a `count` would give each copy even odds.
spawninfo:
  - mobid: {{mob}}
    count: 1-2
