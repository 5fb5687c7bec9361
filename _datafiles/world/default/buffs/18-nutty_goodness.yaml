buffid: 18
name: nutty goodness
description: A very small meal.
secret: true
triggerrate: 1 round
triggercount: 1
