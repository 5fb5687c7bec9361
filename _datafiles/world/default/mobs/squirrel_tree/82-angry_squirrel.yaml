mobid: 82
zone: Squirrel Tree
itemdropchance: 3
hostile: false
maxwander: 1
groups:
  - squirrel-tree
  - squirrels
combatcommands:
  - 'callforhelp 2:angry squirrel:lets out a piercing shriek!'
idlecommands:
  - emote is chittering aggressively.
  - emote scratches at the bark.
  - ''
activitylevel: 25
giftrefusal: emote is insulted. It only wants things that it has stolen.
character:
  name: angry squirrel
  description: >-
    A plump squirrel whose russet fur stands permanently on end. It was angry before you came
    and it will be angry after you leave, but it is glad to have something to aim at. It has a
    great many relatives, all within earshot.
  level: 5
  raceid: 10
  gold: 1
  alignment: -50
  stats:
    vitality:
      training: -1
  equipment:
    body:
      itemid: 20001
