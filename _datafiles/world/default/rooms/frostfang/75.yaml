roomid: 75
zone: Frostfang
title: The Lost Property Office
description: >-
  Everything lost in Frostfang turns up here, including lives. The dead are dusted off, given a
  ticket and left on the bench between the umbrellas and the odd gloves until they feel able to
  claim themselves. A notice hangs over the hatch.
nomobs: true
exits:
  east:
    roomid: 14
nouns:
  notice: >-
    DIED? It happens. <ansi fg="command">rest</ansi> until you feel better, then go east and
    north for the square. Next time <ansi fg="command">consider</ansi> it first, and
    <ansi fg="command">flee</ansi> sooner. Above level 5, what you dropped is where you dropped.
  bench: Polished by people sitting up suddenly and saying "I nearly had it."
  dead: ':bench'
  lives: ':bench'
  ticket: 'ONE (1) PERSON, USED. Cause of loss: optimism.'
  umbrellas: Some have been here longer than there has been a word for them.
  gloves: All left hands. Somewhere there is a town with the opposite problem.
  hatch: >-
    Behind it, a ledger lies open. The commonest entry is "goose". The second is just the word
    "upstairs", underlined.
  office: ':hatch'
  frostfang: ':hatch'
  property: ':hatch'
  ledger: You are in it, in pencil, several times, with the dates left blank.
idlemessages:
  - Behind the hatch, a rubber stamp comes down on somebody.
  - An umbrella arrives, with a small pop.
