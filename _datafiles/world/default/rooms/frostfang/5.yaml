roomid: 5
zone: Frostfang
title: Madam Voss's Academy
description: >-
  Straw dummies line the hall, each stabbed from left and right at once. The floor is
  covered in mats, and the lessons are chalked on a blackboard. There is supposed to be a piano,
  but finding it is the final exam.
skilltraining:
  search:
    min: 1
    max: 4
  dual-wield:
    min: 1
    max: 4
exits:
  east:
    roomid: 2
  up:
    roomid: 30
nouns:
  dummies: They have the look of things that were not consulted.
  straw: ':dummies'
  hall: Each mat says WELCOME, for the benefit of those who arrive face down.
  floor: ':hall'
  mats: ':hall'
  blackboard: |-
    To find what is hidden: <ansi fg="command">train search</ansi>.
    To hold two weapons, on purpose: <ansi fg="command">train dual-wield</ansi>.
    You earn one training point a level, and rank N costs N of them.
    Spells and bookwork are upstairs.
    Homework: PEOPLE NEVER LOOK UP.
  lessons: ':blackboard'
  board: ':blackboard'
  piano: You can't see it. Somewhere quite close, it plays one smug note.
  exam: ':piano'
idlemessages:
  - A muffled voice asks whether the lesson is over yet.
  - A dummy slowly topples, an hour after the blow.
spawninfo:
  - mobid: 13
    respawnrate: 30 real seconds
    message: Voss the trainer steps out from behind nothing at all.
