buffid: 3
name: mending
description: Being put back together.
secret: true
triggerrate: 1 round
triggercount: 1
