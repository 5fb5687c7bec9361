itemid: 15
name: beeswax ring
description: It is warm, and never melts.
type: ring
statmods: {vitality: 1}
