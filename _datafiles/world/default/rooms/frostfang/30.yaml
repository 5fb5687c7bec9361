roomid: 30
zone: Frostfang
title: The Night School
description: >-
  Madam Voss lets her attic for subjects that she considers cheating. A primer lies chained to a
  lectern, inside a ring of scorch marks. The timetable is pinned to a rafter.
skilltraining:
  cast:
    min: 1
    max: 2
  inspect:
    min: 1
    max: 4
  track:
    min: 1
    max: 2
  scribe:
    min: 1
    max: 2
exits:
  down:
    roomid: 5
nouns:
  primer: >-
    MAGIC FOR THE COLD AND DESPERATE, in two chapters. Once you can cast, <ansi
    fg="command">study</ansi> it.
  book: ':primer'
  lectern: It leans away from the primer.
  ring: The edge of it shows how far a beginner can miss by.
  marks: ':ring'
  timetable: |-
    Spells: <ansi fg="command">train cast</ansi>, then <ansi fg="command">study</ansi>.
    What things are worth: <ansi fg="command">train inspect</ansi>.
    Who went where: <ansi fg="command">train track</ansi>.
    Notes and signs: <ansi fg="command">train scribe</ansi>.
  rafter: ':timetable'
  attic: It is the only room in town where the snow on the roof has melted.
  subjects: ':timetable'
idlemessages:
  - The primer turns a page, reads it, and turns it back.
