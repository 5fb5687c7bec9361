mobid: 4
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 20
experiencereward: 17100
idlecommands:
  - emote creaks through a few knee bends.
  - emote stalks up and down, flap banging.
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - emote stops to do up a button.
character:
  name: frozen long johns
  description: >-
    Red flannel, stiff as a plank and walking about with nobody in them. The flap at the back
    bangs like a shutter.
  level: 2
  raceid: 6
  gold: 5
  stats:
    speed:
      training: -1
    vitality:
      training: 3
