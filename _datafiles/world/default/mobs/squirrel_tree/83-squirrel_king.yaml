mobid: 83
zone: Squirrel Tree
itemdropchance: 50
hostile: true
maxwander: 0
groups:
  - squirrel-tree
  - squirrel-royalty
combatcommands:
  - 'callforhelp 4:angry squirrel:lets out a ROYAL SHRIEK!'
idlecommands:
  - emote surveys its domain.
  - ''
activitylevel: 40
giftrefusal: emote does not accept tribute from the ground floor.
character:
  name: squirrel king
  description: >-
    A squirrel the size of a spaniel, seamed with scars, with a crown of acorns tipped over the
    place where his left eye used to be. He moves like poured honey. He remembers where he
    buried every nut, and every rival.
  level: 7
  raceid: 10
  gold: 5
  alignment: -100
  # Carried, not worn, so that it always drops.
  items:
    - itemid: 100
  equipment:
    body:
      itemid: 20001
