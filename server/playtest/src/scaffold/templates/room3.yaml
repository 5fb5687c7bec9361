# This room has a script: the .js file of the same name.
roomid: {{room3}}
zone: {{zone}}
title: Potting Shed
description: >-
  Flowerpots are stacked to the roof, and a brass bell hangs by the door. The garden is west.
exits:
  west:
    roomid: {{room2}}
nouns:
  # Markup colours words by what they are.
  bell: It is asking for someone to <ansi fg="command">ring</ansi> it.
  flowerpots: Each holds a smaller flowerpot.
spawninfo:
  - itemid: {{item}}
