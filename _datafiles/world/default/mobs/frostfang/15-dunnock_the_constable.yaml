mobid: 15
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
experiencereward: 90
idlecommands:
  - emote licks his pencil, and it sticks.
  - say It will be an outside job. It is mostly outside, round here.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - say I really would flee, if I were you.
character:
  name: Dunnock the constable
  description: >-
    A large, slow, honest man who holds up his trousers with one hand. He has never once looked
    up, as the helmet would come off. Try <ansi fg="command">talk constable</ansi>.
  level: 20
  raceid: 1
