mobid: 3
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 20
experiencereward: 18000
idlecommands:
  - emote rolls an inch towards you.
  - emote sweats menacingly.
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - emote pauses to breathe. You wish that it would not.
character:
  name: feral cheese
  description: A wheel of blue, twelve years old and never once handled. The veins are throbbing.
  level: 2
  raceid: 6
  gold: 5
  stats:
    speed:
      training: -1
    vitality:
      training: 4
  items:
    - itemid: 30004
