itemid: 14
name: Last Snuffer
description: A silver cone on a yard of blackthorn. Nothing it puts out is lit again.
type: weapon
subtype: bludgeoning
damage: {diceroll: 2d4}
max: 1
