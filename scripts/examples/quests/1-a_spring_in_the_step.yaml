questid: 1
name: A Spring in the Step
description: The clockmaker needs a mainspring.
steps:
  - id: start
    description: Fetch a mainspring from the store, north of the lever room.
  - id: return
    description: Take the mainspring to the clockmaker.
    hint: Type <ansi fg="command">give mainspring clockmaker</ansi>.
  # The game pays the rewards at the step called `end`, and only once.
  - id: end
    description: The tower clock is going again.
rewards:
  gold: 20
  itemid: 2
