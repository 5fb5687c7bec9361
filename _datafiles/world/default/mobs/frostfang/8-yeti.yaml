mobid: 8
zone: Frostfang
hostile: true
maxwander: 0
activitylevel: 20
experiencereward: 81000
idlecommands:
  - emote tries to look blurred.
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - say I do not exist. Go away.
  - emote roars, and an icicle lands on his head.
character:
  name: yeti
  description: >-
    Nine feet of white fur and wounded privacy. He moved here to get away from people exactly
    like you.
  level: 6
  raceid: 9
  gold: 40
  stats:
    speed:
      training: -1
    vitality:
      training: 9
  items:
    - itemid: 20009
