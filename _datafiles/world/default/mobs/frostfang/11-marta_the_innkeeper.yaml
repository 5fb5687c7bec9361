mobid: 11
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
experiencereward: 90
idlecommands:
  - emote wipes a tankard, spreading it more evenly.
  - emote pushes something back into the soup.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - say I really would flee, if I were you.
character:
  name: Marta the innkeeper
  description: >-
    She has forearms like hams and a ladle that has ended wars. Try
    <ansi fg="command">talk innkeeper</ansi>, or <ansi fg="command">list</ansi> for the menu.
  level: 20
  raceid: 1
  shop:
    - itemid: 30001
    - itemid: 30002
    - buffid: 4
      price: 10
