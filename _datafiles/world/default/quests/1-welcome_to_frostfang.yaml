questid: 1
name: Welcome to Frostfang
description: Learn to stay alive, in seven short lessons in the square.
steps:
  - id: start
    description: 'Lesson one: nearly everything here can be looked at.'
    hint: In the square, type <ansi fg="command">look fountain</ansi>.
  - id: talk
    description: 'Lesson two: the locals talk, if only to keep warm.'
    hint: In the square, type <ansi fg="command">talk greeter</ansi>.
  - id: equip
    description: 'Lesson three: a weapon works best in the hand.'
    hint: >-
      In the square, type <ansi fg="command">equip poker</ansi>.
      <ansi fg="command">inventory</ansi> shows what you have.
  - id: consider
    description: 'Lesson four: find out who would win before you find out who would win.'
    hint: In the square, type <ansi fg="command">consider rat</ansi>.
  - id: kill
    description: 'Lesson five: violence.'
    hint: >-
      Type <ansi fg="command">attack rat</ansi> once, and the fight runs by itself. If the
      square is out of rats, there are more two steps south.
  - id: rest
    description: 'Lesson six: loot, then sit down.'
    hint: >-
      Type <ansi fg="command">get all</ansi> for the winnings. Then, in the square,
      <ansi fg="command">rest</ansi>.
  - id: train
    description: 'Lesson seven: every level brings a stat point to spend.'
    hint: >-
      In the square, type <ansi fg="command">stand</ansi>, then
      <ansi fg="command">train vitality</ansi> for more health. <ansi fg="command">status</ansi>
      shows the other stats.
  - id: end
    description: You are now as qualified as anyone in Frostfang, and the innkeeper is hiring.
    hint: >-
      For work, go <ansi fg="command">west</ansi> and <ansi fg="command">talk innkeeper</ansi>.
      <ansi fg="command">read noticeboard</ansi> lists the other jobs.
rewards:
  experience: 300
  gold: 15
  playermessage: >-
    Odile pronounces you a resident, and says that she is sorry. Your purse will now run to a
    better weapon: the shop is north, then east.
