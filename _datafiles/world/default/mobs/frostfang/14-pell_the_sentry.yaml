mobid: 14
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
experiencereward: 90
idlecommands:
  - say Who g-goes there? Is it soup?
  - emote shivers to attention.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
combatcommands:
  - say I really would flee, if I were you.
character:
  name: Pell the sentry
  description: >-
    A young man with a spear, a drip on his nose and no scarf. It is not clear whether he is
    holding the spear or frozen to it. Try <ansi fg="command">talk sentry</ansi>.
  level: 20
  raceid: 1
