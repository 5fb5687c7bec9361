itemid: 11
name: chewed wick
description: It is still damp.
type: junk
value: 1
