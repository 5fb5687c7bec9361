roomid: 3
zone: Clock Tower
title: The Store
description: Shelves of spare minutes and second-hand hands. The way out is south.
exits:
  south:
    roomid: 2
spawninfo:
  - itemid: 1
