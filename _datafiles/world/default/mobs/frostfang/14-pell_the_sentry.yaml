mobid: 14
zone: Frostfang
hostile: false
maxwander: 0
activitylevel: 10
buffids:
  - 5
idlecommands:
  - say Who g-goes there? Is it soup?
  - emote shivers to attention.
  - ''
  - ''
  - ''
  - ''
  - ''
  - ''
topics:
  wilds: >-
    Geese west, snowmen east, wolves north. Only the wolves start it, but the geese f-finish it.
  scarf: >-
    Red, it was. My mum knitted it. It went up the side of the Commons at forty miles an hour.
  squirrels, tree, ceiling, king, crown: I only watch for things coming f-from the north. Nobody said anything about above.
giftrefusal: say That is not s-soup.
character:
  name: Pell the sentry
  description: >-
    A young man with a spear, a drip on his nose and no scarf. It is not clear whether he is
    holding the spear or frozen to it. Try <ansi fg="command">talk sentry</ansi>.
  level: 20
  raceid: 1
