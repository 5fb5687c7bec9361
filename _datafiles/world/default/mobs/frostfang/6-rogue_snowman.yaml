mobid: 6
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 20
experiencereward: 37800
idlecommands:
  - emote cracks his twigs, one at a time.
  - emote is a little nearer than he was.
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - emote stops to screw his nose back in.
character:
  name: rogue snowman
  description: >-
    Somebody gave him a smile made of coal, and he has rearranged it. He wears five scarves,
    none of them his.
  level: 4
  raceid: 7
  gold: 13
  stats:
    speed:
      training: -1
    vitality:
      training: 5
