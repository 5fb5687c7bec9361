mobid: 16
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
buffids:
  - 5
idlecommands:
  - emote flinches at a distant honk.
  - say People think it is the wolves. It is never the wolves.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
topics:
  snowmen: East, up the hill. Level 4. Slow, but they hit like a falling roof. Take an ice axe.
  wolves: >-
    North, past the cairn. Level 5, and they go for you on sight. At least it is not personal.
  yeti: No such thing. He asked me to say so.
  squirrels, tree, ceiling, king, crown: >-
    Hit one and it screams for two more, and they scream too. <ansi fg="command">flee</ansi>
    early, <ansi fg="command">rest</ansi> at the bottom of the tree, and take a
    <ansi fg="command">party</ansi>.
giftrefusal: say Keep it. You may need something to throw.
character:
  name: Brack the warden
  description: >-
    She has faced wolves, bears and avalanches, but all her scars are at knee height. Try
    <ansi fg="command">talk warden</ansi>.
  level: 20
  raceid: 1
