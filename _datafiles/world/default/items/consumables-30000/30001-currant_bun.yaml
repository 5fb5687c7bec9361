itemid: 30001
name: currant bun
namesimple: bun
description: It has a currant. Restores 5 health.
type: food
subtype: edible
uses: 1
buffids:
  - 1
value: 2
