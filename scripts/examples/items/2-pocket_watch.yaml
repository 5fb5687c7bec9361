itemid: 2
name: pocket watch
namesimple: watch
description: It is right far more often than twice a day.
type: object
value: 50
