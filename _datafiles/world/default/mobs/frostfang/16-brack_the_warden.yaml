mobid: 16
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
experiencereward: 90
idlecommands:
  - emote flinches at a distant honk.
  - say People think it is the wolves. It is never the wolves.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - say I really would flee, if I were you.
character:
  name: Brack the warden
  description: >-
    She has faced wolves, bears and avalanches, but all her scars are at knee height. Try
    <ansi fg="command">talk warden</ansi>.
  level: 20
  raceid: 1
