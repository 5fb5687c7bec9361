mobid: 13
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
buffids:
  - 5
idlecommands:
  - emote peels an apple with both hands, from both ends.
  - say Posture.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
topics:
  search: >-
    Anyone may <ansi fg="command">search</ansi>. My pupils find. Type <ansi fg="command">train
    search</ansi>, and then practise on a ceiling.
  dual: >-
    A weapon in each hand, and no shield to hide behind. Type <ansi fg="command">train
    dual-wield</ansi>. It begins to pay at the second rank.
  stats: >-
    Those you may train anywhere. Vitality keeps you alive, speed lands your blows, and
    perception notices trap doors.
  squirrels, tree, ceiling, king, crown: >-
    They hide a door as well as anyone I have taught. I am told that there is a second one, half
    way up.
giftrefusal: say I knew that you had that. Put it away.
character:
  name: Voss the trainer
  description: >-
    A long, still elf with a sword on each hip. She has already found everything in your
    pockets, and is disappointed. Try <ansi fg="command">talk trainer</ansi>.
  level: 20
  raceid: 2
