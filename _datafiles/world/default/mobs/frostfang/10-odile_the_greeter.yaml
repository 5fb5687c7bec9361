mobid: 10
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
experiencereward: 90
idlecommands:
  - say New in town? Talk to me. It keeps my face from freezing.
  - emote stamps her feet, one of which answers.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - say I really would flee, if I were you.
character:
  name: Odile the greeter
  description: >-
    A small, brisk woman in so many coats that she cannot lower her arms, which makes her look
    welcoming. Her badge says <ansi fg="command">talk greeter</ansi>.
  level: 20
  raceid: 1
