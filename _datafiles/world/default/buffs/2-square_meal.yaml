buffid: 2
name: square meal
description: Hot all the way through.
secret: true
triggerrate: 1 round
triggercount: 1
