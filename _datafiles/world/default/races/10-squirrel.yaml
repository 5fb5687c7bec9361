raceid: 10
name: squirrel
description: A pound of fur wrapped round a ton of grievance. Never found singly for long.
size: small
selectable: false
unarmedname: teeth
# These numbers and the bark waistcoat's set the tree's difficulty. Tough squirrels wear down a party
# that never rests, and ones too furious to aim let a careful climber get away.
damage:
  diceroll: 1d5
stats:
  vitality:
    base: 2
  speed:
    base: -2
tnlscale: 1.0
disabledslots: [weapon, offhand]
