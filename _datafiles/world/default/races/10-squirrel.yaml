raceid: 10
name: squirrel
description: A pound of fur wrapped round a ton of grievance. Never found singly for long.
size: small
selectable: false
unarmedname: teeth
damage:
  diceroll: 1d3
stats:
  vitality:
    base: 1
tnlscale: 1.0
disabledslots: [weapon, offhand]
