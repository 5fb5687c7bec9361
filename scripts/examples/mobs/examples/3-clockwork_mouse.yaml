# No room spawns these. The brass giant's script does.
mobid: 3
zone: Clock Tower
hostile: true
maxwander: 0
character:
  name: clockwork mouse
  description: It has run up a clock or two in its time.
  level: 1
