buffid: 1
name: snack
description: A little something.
secret: true
triggerrate: 1 round
triggercount: 1
