roomid: 4001
zone: Squirrel Tree
title: Tree Entry Hall
description: >-
  You are inside the foot of a hollow oak, on top of a public building. Roots coil round the
  trapdoor, and a very small doormat lies before a ramp that winds up into the dark. A warning
  has been gnawed into the wall.
nomobs: true
exits:
  up:
    roomid: 4002
  down:
    roomid: 1004
    exitmessage: You drop through the trap door and land, crunchingly, in the Commons.
nouns:
  oak: Hollow, enormous and humming with resentment.
  tree: ':oak'
  foot: ':oak'
  hall: ':oak'
  building: The Commons is just below. From up here you can see how tempting the bald patches are.
  roots: >-
    Worn smooth by people sitting down to <ansi fg="command">rest</ansi> and reconsider. No
    squirrel comes here: it is too near the public.
  trapdoor: >-
    It opens easily from this side. The way <ansi fg="command">down</ansi> is always clear.
  trap door: ':trapdoor'
  doormat: It says GO AWAY. It is four inches wide, and they have fitted it all in.
  mat: ':doormat'
  ramp: It was made for smaller feet, and a great many of them.
  dark: ':ramp'
  warning: HIT ONE OF US AND SEE HOW MANY OF US THERE ARE.
  wall: ':warning'
idlemessages:
  - Through the floor comes the sound of somebody failing to finish a speech.
  - High above, a great many small things stop talking at once.
