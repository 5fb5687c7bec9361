itemid: 1
name: stone trough
description: The water is cold, with a skin of wax at the edges.
type: fountain
liquid: {name: water, heal: 1d4, message: It tastes faintly of candles.}
