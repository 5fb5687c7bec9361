roomid: 5
zone: Tallow Deep
title: The Wick Store
description: >-
  Spools of cotton rise to the ceiling, chewed to lace. A sooty opening gapes to the north.
exits:
  east: {roomid: 4}
  north: {roomid: 8, description: You would want a light in there.}
spawninfo:
  - {mobid: 2, count: 2}
