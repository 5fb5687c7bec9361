mobid: 13
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
experiencereward: 90
idlecommands:
  - emote peels an apple with both hands, from both ends.
  - say Posture.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - say I really would flee, if I were you.
character:
  name: Voss the trainer
  description: >-
    A long, still elf with a sword on each hip. She has already found everything in your
    pockets, and is disappointed. Try <ansi fg="command">talk trainer</ansi>.
  level: 20
  raceid: 2
