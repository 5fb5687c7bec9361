itemid: 101
name: acorn
namesimple: acorn
description: A perfectly formed acorn still in its cap. Fresh and nutty. You could eat this.
type: food
subtype: consumable
uses: 1
buffids:
  - 18
value: 0
