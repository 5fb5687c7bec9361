spellid: thaw
name: Thaw
description: Restores 4 to 10 health, starting at the toes.
type: helpsingle
school: restoration
cost: 5
waitrounds: 1
difficulty: 0
