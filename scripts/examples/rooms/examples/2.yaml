roomid: 2
zone: Clock Tower
title: The Lever Room
description: >-
  A round door fills the north wall. Beside it, under a plaque, are three levers: red, white and
  black.
exits:
  # An ordinary exit. The script beside this file is what keeps it shut.
  north:
    roomid: 3
  south:
    roomid: 1
nouns:
  plaque: FIRST THE COAL, THEN THE FLAME, THEN THE ASH.
  levers: You could <ansi fg="command">pull red</ansi>, or either of the others.
  door: It has no handle, and no keyhole.
