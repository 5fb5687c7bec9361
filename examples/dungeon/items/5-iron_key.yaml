itemid: 5
name: iron key
description: Its label says GATE.
type: key
