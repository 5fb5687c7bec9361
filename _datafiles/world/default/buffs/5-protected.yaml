buffid: 5
name: respectable
description: The town could not do without them, so nobody may attack them.
secret: true
triggerrate: 1 day
triggercount: 1
flags:
  - protected
