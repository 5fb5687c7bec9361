mobid: 11
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
buffids:
  - 5
idlecommands:
  - emote wipes a tankard, spreading it more evenly.
  - emote pushes something back into the soup.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
topics:
  food: Buns for scratches, pies for bites. <ansi fg="command">list</ansi> shows the prices.
  bath: >-
    Ten gold, and you come out quicker on your feet. <ansi fg="command">buy bath</ansi>. The
    water is changed every mayor.
  cellar: >-
    Rats in the first room, cheese in the second. Kill what you like. I only go down with the
    ladle.
  cards, breach, snug: >-
    In the snug, west. They all play against the pack, and the pack is well ahead.
  delve, delvers: >-
    Under the old customs yard, south of the square and then west. Delvers pay for their soup in
    advance.
  squirrels, tree, ceiling, king, crown: >-
    I put out a bowl of nuts once. They took the nuts, the bowl and the table, and carried the
    lot into the Commons. Never came out, neither.
giftrefusal: say No, love. It would only end up in the soup.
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
