mobid: 12
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
buffids:
  - 5
idlecommands:
  - emote measures you by eye, for armour or otherwise.
  - say All sales are final. So are some customers.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
topics:
  weapons: Rolling pin for pigeons, ice axe for geese, sword for anything that has a title.
  armour: >-
    Hat, mittens and coat to begin with. Then a lid, boots and the cardigan. It all adds up,
    especially for me.
  selling: >-
    <ansi fg="command">offer</ansi> a thing and I name a price. <ansi fg="command">sell</ansi>
    it and we both pretend that it was fair.
  squirrels, tree, ceiling, king, crown: One is nothing. Two is exercise. Five is why I ask for payment in advance.
giftrefusal: say If you want rid of it, sell it like a decent person.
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
