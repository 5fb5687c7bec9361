# A kind of mob. A room's `spawninfo` puts copies of it in the world.
mobid: {{mob}}
zone: {{zone}}
# With `true`, it would attack on sight.
hostile: false
# How many rooms it may stray from home.
maxwander: 0
# The percent chance, each round, that it does one of its `idlecommands`.
activitylevel: 10
idlecommands:
  - emote whistles, and tries to look like a gardener.
character:
  name: cabbage rustler
  description: His coat is buttoned over a great many round lumps.
  # A `raceid` here would choose its race. Without one, it is the same as a new player's.
  # Its health, its skill and the experience that it gives all follow from its level.
  level: 1
  gold: 2
