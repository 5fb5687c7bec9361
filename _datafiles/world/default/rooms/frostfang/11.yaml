roomid: 11
zone: Frostfang
title: The Snug
description: >-
  Four chairs stand round a card table in a room that was built for three. The panelling is
  black with smoke, and a stuffed pike glares from above the stove.
exits:
  east:
    roomid: 10
nouns:
  table: Green baize, with four sets of elbow marks and one of a forehead.
  card: ':table'
  chairs: No two match, and each is somebody's lucky one.
  room: >-
    Scratched in one corner: THE COMMONS HAS AN UPSTAIRS. Under that, in shakier letters: TAKE
    FRIENDS.
  panelling: ':room'
  smoke: ':room'
  pike: >-
    The label says that it was caught by the innkeeper's father. The pike's expression says that
    it was a draw.
  stove: Small, round and hot, with a cat poured over the top.
  cat: It went up into the rafters of the Commons once. It does not hunt any more.
idlemessages:
  - The cat twitches in its sleep, and whimpers.
  - The stove ticks contentedly.
