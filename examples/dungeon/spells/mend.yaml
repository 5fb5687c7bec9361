spellid: mend
name: Mend
heal: 2d4
