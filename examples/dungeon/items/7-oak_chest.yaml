itemid: 7
name: oak chest
description: It is bolted to the floor, and has a brass keyhole.
type: object
capacity: 8
fixed: true
lid: {state: locked, key: 6}
