roomid: 1004
zone: Frostfang
title: Snarky Squirrel Commons
description: >-
  The town built this hall for public debate, but no speaker has ever finished without being
  sniggered at from the ceiling. Benches face a lectern across a floor ankle-deep in shells.
  Roots have pushed down between the rafters, and a notice denies everything.
nomobs: true
exits:
  south:
    roomid: 7
  ceiling:
    roomid: 4001
    mapdirection: up
    lock:
      lockid: squirrel-trapdoor
      difficulty: 12
      sequence: SEARCH
    foundmessage: >-
      One square of the ceiling has hinges. You have found a trap door! The sniggering stops.
      You could <ansi fg="command">climb</ansi> up.
    exitmessage: You stand on the lectern, shove the trap door open and haul yourself through.
nouns:
  up: ':ceiling'
  ceiling: The ceiling shows signs of wear. Is that... a hole? Strange chittering from above.
  hole: ':ceiling'
  trapdoor: >-
    A trap door disguised as part of the rafters. Easy to miss if you don't search carefully.
  trap door: ':trapdoor'
  rafters: >-
    Scratched all over by small claws, and the scratches all lead to one spot. It might pay to
    <ansi fg="command">search ceiling</ansi>, and more than once.
  shells: >-
    Walnut, hazel and cob: the whole stock of the Nut Market. As you look, another bounces off
    your head. It came from the ceiling.
  floor: ':shells'
  roots: >-
    They belong to the oak on the roof. Trees do not usually start on the first floor, but
    nobody has liked to say so.
  benches: The public gallery. People bring umbrellas.
  lectern: >-
    The last speech is still on it. It begins "There is no squirrel problem" and ends in a dent.
  speaker: ':lectern'
  debate: ':lectern'
  notice: >-
    THERE IS NOTHING ABOVE THIS ROOM. DO NOT <ansi fg="command">search</ansi> FOR IT. IT IS
    CERTAINLY NOT LEVEL 5 TO 8. By order of the council.
  hall: A fine old hall, with the acoustics of a heckle.
  commons: ':hall'
  town: ':hall'
  squirrel: You can't see one. You have the strong feeling that this is not mutual.
idlemessages:
  - Something skitters in the ceiling above, causing dust to rain down.
  - You hear faint chittering from somewhere in the rafters.
  - Something overhead does an impression of your walk. You can tell from the laughter.
