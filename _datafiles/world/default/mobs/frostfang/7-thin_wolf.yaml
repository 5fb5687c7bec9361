mobid: 7
zone: Frostfang
hostile: true
maxwander: 0
activitylevel: 15
experiencereward: 49500
idlecommands:
  - emote looks at you as one reads a menu.
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - emote circles, choosing a cut.
character:
  name: thin wolf
  description: >-
    Mostly ribs and planning. It has a scrap of nightcap caught in its teeth, and what sounds
    like a purse in its stomach.
  level: 5
  raceid: 8
  gold: 18
  stats:
    vitality:
      training: 6
