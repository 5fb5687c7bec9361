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
# A kill is worth this many times the usual XP, so that the tree pays better than the town.
tnlscale: 2.5
disabledslots: [weapon, offhand]
