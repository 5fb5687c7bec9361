mobid: 1
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
experiencereward: 9000
idlecommands:
  - emote sneezes.
  - emote inspects a crumb for quality.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - emote stops to sneeze.
giftrefusal: emote sniffs the gift, and has had better out of the bins.
character:
  name: rat
  description: >-
    A stout municipal rat with a cold. It has been losing fights to newcomers for years and
    regards it as a public service.
  level: 1
  raceid: 4
  gold: 2
  stats:
    speed:
      training: -1
