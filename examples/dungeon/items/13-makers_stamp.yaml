itemid: 13
name: maker's stamp
description: It prints a bee on the foot of each candle.
type: object
