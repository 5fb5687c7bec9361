itemid: 100
name: crown of acorns
namesimple: crown
description: >-
  A crude crown woven from acorns and plant fibers. Surprisingly sturdy. A squirrel wore this.
  Now you do.
type: object
subtype: unique
wearslot: head
value: 10
