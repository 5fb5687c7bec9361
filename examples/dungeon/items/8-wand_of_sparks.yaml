itemid: 8
name: wand of sparks
description: It was made for lighting chandeliers from the floor.
type: wand
spells: [sparks]
uses: 5
