buffid: 4
name: hot bath
description: You can feel your feet. For five minutes you are quicker, and heal faster.
triggerrate: 1 real minute
triggercount: 5
statmods:
  speed: 1
  healthrecovery: 1
