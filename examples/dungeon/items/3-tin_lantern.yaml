itemid: 3
name: tin lantern
description: It is dented, but it keeps the draught off.
type: light
fuel: 6 hours
