mobid: 2
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 20
experiencereward: 16200
idlecommands:
  - emote struts past, looking at your shoulder professionally.
  - emote coos something unrepeatable.
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - emote flaps about, looking for backers.
character:
  name: surly pigeon
  description: It has one good foot, one good eye and no good intentions.
  level: 2
  raceid: 5
  gold: 4
  stats:
    speed:
      training: -1
    vitality:
      training: 3
