spellid: sparks
name: Sparks
damage: 2d4
