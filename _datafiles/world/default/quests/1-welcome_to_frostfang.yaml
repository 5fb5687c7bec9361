questid: 1
name: Welcome to Frostfang
description: Learn to stay alive, in a few short lessons in the square.
steps:
  - id: start
    description: Nearly everything here can be looked at.
    hint: In the square, type <ansi fg="command">look fountain</ansi>.
  - id: talk
    description: The locals talk, if only to keep warm.
    hint: In the square, type <ansi fg="command">talk greeter</ansi>.
  - id: equip
    description: A weapon works best in the hand.
    hint: >-
      In the square, type <ansi fg="command">equip poker</ansi>.
      <ansi fg="command">inventory</ansi> shows what you have.
  - id: consider
    description: Find out who would win before you find out who would win.
    hint: In the square, type <ansi fg="command">consider rat</ansi>.
  - id: kill
    description: The next lesson is violence.
    hint: >-
      Type <ansi fg="command">attack rat</ansi> once, and the fight runs by itself. If the
      square is out of rats, there are more two steps south.
  - id: rest
    description: Loot, then sit down.
    hint: >-
      Type <ansi fg="command">get all</ansi> for the winnings. Then, in the square,
      <ansi fg="command">rest</ansi>.
  - id: recover
    description: Resting heals much faster than standing about.
    hint: Stay in the square for a few seconds, until your health is full.
  - id: train
    description: Every level brings a stat point to spend.
    hint: >-
      In the square, type <ansi fg="command">train vitality</ansi> for more health, or
      <ansi fg="command">train speed</ansi> to hit more often.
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
