itemid: 10
name: candle stub
description: There are a few minutes left in it.
type: junk
value: 2
