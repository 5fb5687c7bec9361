itemid: 20005
name: dustbin lid
namesimple: lid
description: A round shield of traditional pattern, bearing the ancient device NO HOT ASHES.
type: offhand
subtype: wearable
damagereduction: 7
value: 18
