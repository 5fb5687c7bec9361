mobid: 5
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 20
experiencereward: 27000
idlecommands:
  - emote honks. It is not a greeting.
  - emote looks at you with one eye, then checks with the other.
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - emote spreads its wings and HONKS.
  - emote hisses like a kettle with a solicitor.
giftrefusal: emote does not accept gifts. It prefers to take things.
character:
  name: goose
  description: >-
    Twenty pounds of white-hot entitlement. It will not strike first, because it wants to be
    able to say that you did.
  level: 3
  raceid: 5
  gold: 8
  stats:
    vitality:
      training: 4
