spellid: snowball
name: Snowball
description: Does 2 to 8 damage. There is a stone in it.
type: harmsingle
school: conjuration
cost: 4
waitrounds: 0
difficulty: 0
