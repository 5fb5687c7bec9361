roomid: 4002
zone: Squirrel Tree
title: Trunk Entry
description: >-
  The trunk opens into a chimney of golden wood, riddled with holes, and every hole has eyes in
  it. Stolen mittens hang in rows as hammocks. A rota is pinned to the bark with a thorn.
exits:
  up:
    roomid: 4003
  down:
    roomid: 4001
nouns:
  trunk: It carries sound beautifully. One shriek here would be heard two floors up.
  chimney: ':trunk'
  wood: ':trunk'
  bark: ':trunk'
  holes: Each is a front door, and you are blocking all of them.
  eyes: >-
    They will only watch, so long as you don't start anything. They are really hoping that you
    will.
  mittens: All right hands. That explains the Lost Property Office.
  hammocks: ':mittens'
  rows: ':mittens'
  rota: 'MONDAY: FURY. TUESDAY: NUT MARKET. WEDNESDAY: FURY. THURSDAY: HALF DAY (FURY).'
  thorn: ':rota'
spawninfo:
  - mobid: 82
    count: 2-3
