roomid: 4007
zone: Squirrel Tree
title: Canopy Pinnacle
description: >-
  You come out into wind and dazzling sky, on a platform of woven branches at the top of the
  world. A throne made from the mayor's hat stands on a heap of plunder, beneath a banner. Far
  below, Frostfang goes about its business in the belief that it is in charge.
exits:
  down:
    roomid: 4006
nouns:
  crown: It goes where the King goes. There is only one way to have it off him.
  throne: A fine silk topper, with the front chewed out and a deep, regal dent in the lining.
  hat: ':throne'
  mayor: ':throne'
  plunder: >-
    Thimbles, spoons, the hands of the town clock, and a much-thumbed copy of So You Want To Be
    A Monarch.
  heap: ':plunder'
  banner: A pair of bloomers, bearing an acorn rampant and the motto WHAT'S YOURS IS BURIED.
  platform: >-
    It gives underfoot. The only way off that you would enjoy is <ansi fg="command">down</ansi>.
  branches: ':platform'
  canopy: ':platform'
  top: ':platform'
  pinnacle: ':platform'
  wind: You can see for fifty miles, and it is snowing on all of them.
  sky: ':wind'
  world: ':wind'
  frostfang: >-
    You can cover the whole town with your thumb. It is easy to see how a squirrel might get
    ideas.
  business: ':frostfang'
  belief: ':frostfang'
  town: ':frostfang'
spawninfo:
  - mobid: 82
    count: 3-4
  - mobid: 83
    chance: 30
  - itemid: 101
    count: 3-4
