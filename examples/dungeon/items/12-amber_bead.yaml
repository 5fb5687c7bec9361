itemid: 12
name: amber bead
description: A very old moth is asleep inside.
type: gemstone
value: 80
