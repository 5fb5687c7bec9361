mobid: 12
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
experiencereward: 90
idlecommands:
  - emote measures you by eye, for armour or otherwise.
  - say All sales are final. So are some customers.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - say I really would flee, if I were you.
character:
  name: Grimble the shopkeeper
  description: >-
    A dwarf in a cardigan that could stop a crossbow bolt, and has. Try
    <ansi fg="command">list</ansi>, or <ansi fg="command">talk shopkeeper</ansi>.
  level: 20
  raceid: 3
  shop:
    - itemid: 10002
    - itemid: 10003
    - itemid: 10004
    - itemid: 20002
    - itemid: 20003
    - itemid: 20004
    - itemid: 20005
    - itemid: 20006
    - itemid: 20007
    - itemid: 30001
    - itemid: 30002
    - itemid: 30003
