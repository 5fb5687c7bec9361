roomid: 10
zone: Frostfang
title: The Thawed Toe
description: >-
  Warmth hits you like a friendly cow. A fire roars in the hearth, a cauldron mutters over it,
  and a jar has the place of honour above the bar, beside the menu. The snug is west, and steps
  go down to the cellar.
exits:
  east:
    roomid: 1
  west:
    roomid: 11
  down:
    roomid: 12
nouns:
  fire: It has not gone out in ninety years. Nor have some of the regulars.
  hearth: ':fire'
  warmth: ':fire'
  regulars: Hard to tell from the coats.
  cow: It was a figure of speech. The smell is real.
  cauldron: >-
    The soup was started by the innkeeper's grandmother. Things are added, but it has never been
    known to get lower.
  soup: ':cauldron'
  jar: The original Toe. Its owner still drops in on Fridays to see how it is getting on.
  toe: ':jar'
  place: ':jar'
  honour: ':jar'
  bar: Sticky enough to hold up a customer who has stopped doing it himself.
  menu: >-
    Buns, pies and hot baths. <ansi fg="command">list</ansi> for prices,
    <ansi fg="command">buy pie</ansi> to order, <ansi fg="command">eat pie</ansi> when something
    has bitten you.
  snug: A small back room for serious sitting.
  steps: >-
    A note on the top step says: RATS (LEVEL 1). CHEESE (LEVEL 2). DO NOT TURN YOUR BACK ON THE
    CHEESE.
  cellar: ':steps'
idlemessages:
  - >-
    A regular says, "My uncle searched the ceiling of that Commons once. Came home without his
    eyebrows."
  - The soup turns over in its sleep.
  - Somebody opens the door, and the whole room shouts "DOOR!"
spawninfo:
  - mobid: 11
    respawnrate: 30 real seconds
    message: Marta the innkeeper backs in through the kitchen door.
