roomid: 24
zone: Frostfang
title: The Top of Sledge Hill
description: >-
  A snow fort commands the summit, with a stack of snowballs at every loophole. The view takes
  in the whole town, and the giant oak that grows out of it.
exits:
  west:
    roomid: 23
nouns:
  fort: Better built than the town wall, and it goes all the way round.
  summit: ':fort'
  loophole: ':fort'
  snow: ':fort'
  hill: ':fort'
  snowballs: Either ammunition or a nursery.
  stack: ':snowballs'
  view: From up here Frostfang looks like something left at the back of an ice house.
  town: ':view'
  oak: >-
    Its trunk goes down through the roof of the Commons and never comes out at the bottom. In
    the topmost branches, something is sitting on a very small throne.
  tree: ':oak'
spawninfo:
  - mobid: 6
    count: 3
    respawnrate: 1 real minute
    message: A rogue snowman pulls himself together.
# The same as the warden's room has.
idlemessages:
  - 19
