itemid: 4
name: oatcake
description: It is dry enough to have outlasted the moths.
type: food
spells: [mend]
