roomid: 9
zone: Frostfang
title: Drainpipe Alley
description: >-
  The alley is a dead end, unless you can climb a drainpipe. Hundreds of tiny tracks cross the
  snow, in step. A barrel of rainwater has been a barrel of ice for some years.
exits:
  west:
    roomid: 7
nouns:
  tracks: >-
    Four toes in front, five behind, and a sweep as of a tail. They march up the drainpipe and
    over the gutter towards the Commons. One set is much bigger, and the others have walked
    behind it.
  snow: ':tracks'
  footprints: ':tracks'
  prints: ':tracks'
  drainpipe: It would not take your weight. It has taken half a ton of walnuts, one at a time.
  pipe: ':drainpipe'
  gutter: ':drainpipe'
  barrel: The barrel rotted away long ago. The ice has kept the shape out of habit.
  rainwater: ':barrel'
  ice: ':barrel'
  years: ':barrel'
  alley: Even for a dead end, it lacks ambition.
  end: ':alley'
spawninfo:
  - mobid: 1
    count: 2
    respawnrate: 30 real seconds
    message: A rat strolls in as if it pays rent.
