roomid: 4
zone: Clock Tower
title: The Belfry
description: The great bell hangs overhead, badly dented. A ladder leads down.
exits:
  down:
    roomid: 1
spawninfo:
  - mobid: 2
