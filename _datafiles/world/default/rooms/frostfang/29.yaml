roomid: 29
zone: Frostfang
title: The Snow Bank
description: >-
  Frostfang keeps its savings here, where every asset is frozen. A counter of blue ice runs from
  wall to wall under a framed notice. Behind it stand the lockers, for whatever you would rather
  not be found dead with.
isbank: true
isstorage: true
exits:
  up:
    roomid: 6
nouns:
  counter: A pen is chained to it. The ink has been solid since the charter.
  ice: ':counter'
  wall: ':counter'
  pen: ':counter'
  notice: |-
    GOLD: <ansi fg="command">bank deposit 10</ansi>, <ansi fg="command">bank withdraw 10</ansi>.
    THINGS: <ansi fg="command">storage</ansi>.
    What you leave with us survives you. We pay no interest, and take none.
  lockers: Each is proof against fire, flood and squirrels. Two of these have been tested.
  savings: Behind four feet of ice, and doing nicely.
  asset: ':savings'
idlemessages:
  - Somewhere in the vault, a little money settles.
