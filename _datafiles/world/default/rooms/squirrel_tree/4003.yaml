roomid: 4003
zone: Squirrel Tree
title: Tree Ascent
description: >-
  The way up is a spiral of shelf fungus, slick with sap and never meant for anybody with knees
  like yours. Claw marks score the walls in two orderly lanes. A knothole lets in a blade of
  daylight.
exits:
  up:
    roomid: 4004
  down:
    roomid: 4002
nouns:
  fungus: Each step takes your weight with a small, wet sigh.
  spiral: ':fungus'
  shelf: ':fungus'
  way: ':fungus'
  sap: A beetle is stuck in it, and has decided to think of this as a career.
  knees: They have been drafting a complaint since the trap door.
  marks: Up on the left, down on the right, and a hard shoulder for fights.
  claw: ':marks'
  walls: ':marks'
  lanes: ':marks'
  knothole: Far below lies the square. Notches on the rim keep score, under pictures of hats.
  daylight: ':knothole'
  blade: ':knothole'
spawninfo:
  - mobid: 82
    count: 2-3
  - itemid: 101
    chance: 50
