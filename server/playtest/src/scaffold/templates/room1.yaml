# The entrance. A room is known by its `roomid`; the file's name is only a convenience.
roomid: {{room1}}
zone: {{zone}}
title: Creaking Gate
# After `>-`, text may run over several indented lines, and may hold any punctuation.
description: >-
  An iron gate hangs open in a high brick wall. A path leads north, past a hand-painted sign.
# A safe room: no mob comes in here.
nomobs: true
# An exit is one-way, so each room lists its own.
exits:
  north:
    roomid: {{room2}}
{{way_out}}# Things to `look` at. A text that starts with a colon repeats another noun's.
nouns:
  sign: THE CABBAGES HAVE BEEN COUNTED. Underneath are several numbers, crossed out.
  gate: It has been meaning to fall off for years.
  wall: ':gate'
