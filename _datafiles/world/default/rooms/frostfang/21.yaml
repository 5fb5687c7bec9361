roomid: 21
zone: Frostfang
title: The Goose Pond
description: >-
  The geese were meant to fly south years ago, but stayed out of spite. They hold the ice from
  the bank to the island, and have bent the sign. A boathouse sags to the north.
exits:
  north:
    roomid: 22
  east:
    roomid: 20
nouns:
  ice: Scored with the long, curving marks of skaters, each ending suddenly.
  pond: ':ice'
  bank: ':ice'
  geese: Nine parts neck to one part grievance. Try <ansi fg="command">consider goose</ansi>.
  spite: ':geese'
  years: ':geese'
  island: The seat of government.
  sign: It used to say PLEASE DO NOT FEED THE GEESE. The NOT has been pecked out.
  boathouse: It has the look of a building that has been shouted at.
spawninfo:
  - mobid: 5
    count: 3
    respawnrate: 45 real seconds
    message: A goose arrives, already offended.
# The same as the warden's room has.
idlemessages:
  - 19
