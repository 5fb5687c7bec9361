mobid: 10
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
buffids:
  - 5
idlecommands:
  - say New in town? Talk to me. It keeps my face from freezing.
  - emote stamps her feet, one of which answers.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
topics:
  work: >-
    Marta at the inn, west, has an errand. The constable, east then south, has a mystery. The
    warden, three north, has geese.
  hunting: >-
    Rats first. At level 2, the pigeons south of here or the cheese under the inn. From level 3,
    out of the North Gate. Always <ansi fg="command">consider</ansi> first.
  gear: >-
    Grimble is north, then east. Get a rolling pin and a hat. You will look a fool, but for
    longer.
  dying: >-
    You turn up at Lost Property. Up to level 5 it costs nothing but dignity. Try to
    <ansi fg="command">flee</ansi> first.
  squirrels, tree, ceiling, king, crown: >-
    There is no squirrel problem. I am required to say that. It is not east, east and north of
    here, and it is not in the ceiling.
giftrefusal: say How kind. I am not allowed gifts, since the incident.
character:
  name: Odile the greeter
  description: >-
    A small, brisk woman in so many coats that she cannot lower her arms, which makes her look
    welcoming. Her badge says <ansi fg="command">talk greeter</ansi>.
  level: 20
  raceid: 1
