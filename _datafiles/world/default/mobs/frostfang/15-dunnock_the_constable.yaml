mobid: 15
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
buffids:
  - 5
idlecommands:
  - emote licks his pencil, and it sticks.
  - say It will be an outside job. It is mostly outside, round here.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
topics:
  suspects: I am looking for a man about nine inches tall, in a fur coat. He should stand out.
  trousers: >-
    My braces were taken from my person, in broad daylight, during a speech. I do not wish to
    discuss it.
  squirrels, tree, ceiling, king, crown: Charming creatures. One of them often sits on the sill and reads my notes.
giftrefusal: say I shall assume that was not a bribe, as it was not enough.
character:
  name: Dunnock the constable
  description: >-
    A large, slow, honest man who holds up his trousers with one hand. He has never once looked
    up, as the helmet would come off. Try <ansi fg="command">talk constable</ansi>.
  level: 20
  raceid: 1
