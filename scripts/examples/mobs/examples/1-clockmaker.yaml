mobid: 1
zone: Clock Tower
maxwander: 0
character:
  name: clockmaker
  description: She has a lens in one eye, and looks as if she would like a word.
  level: 10
