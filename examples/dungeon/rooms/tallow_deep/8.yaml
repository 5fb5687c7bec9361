roomid: 8
zone: Tallow Deep
title: The Cold Flue
description: >-
  Soot furs the bricks. Small, neat footprints lead in, stop at a loose one, and lead out again.
dark: true
exits:
  south: {roomid: 5}
spawninfo:
  - itemid: 6
