- id: whispering_wall
  name: Whispering Wall
  flavour: It knows what you were called as a child.
  source: theme
  set: horror
  kind: Haunting
  required_tags: [Arcane, Perception]
  strong_success: [draw: 1]
  low_fail: [discard: 1]
  high_fail: [flip_up, discard: 1]

- id: the_dolls_turn
  name: The Dolls Turn
  flavour: They were facing the window a moment ago.
  source: theme
  set: horror
  kind: Swarm
  required_tags: [Combat, Arcane, Perception]
  strong_success: [notes: 2]
  success: [flip_up]
  low_fail: [flip_up, lose_drive: 1]
  high_fail: [flip_up, discard: 1]

- id: weeping_bride
  name: Weeping Bride
  flavour: She asks if you have seen him. Think carefully.
  source: theme
  set: horror
  kind: Haunting
  required_tags: [Social, Arcane, Logic, Perception]
  strong_success: [flip_down]
  success: [flip_up]
  low_fail: [flip_up, discard: 1]
  high_fail: [flip_up, add_resonance: leftmost]

- id: the_long_corridor
  name: The Long Corridor
  flavour: The far door is the one you came in by.
  source: theme
  set: horror
  kind: Hazard
  required_tags: [Endurance, Perception, Logic, Arcane]
  strong_success: [notes: 3]
  success: [flip_up]
  low_fail: [flip_up, lose_drive: 1]
  high_fail: [flip_up, add_resonance: leftmost]

- id: retina_gate
  name: Retina Gate
  flavour: It would like to see somebody else's eyes.
  source: theme
  set: cyberpunk
  kind: Lock
  required_tags: [Technology, Social]
  strong_success: [gain_drive: {mind: 1}]
  low_fail: [lose_drive: 1]
  high_fail: [lose_gear, lose_drive: 2]

- id: drone_flock
  name: Drone Flock
  flavour: Your arrest is important to us.
  source: theme
  set: cyberpunk
  kind: Swarm
  required_tags: [Technology, Combat, Agility, Perception]
  strong_success: [notes: 2]
  success: [lose_drive: 1]
  low_fail: [lose_drive: 1, discard: 1]
  high_fail: [lose_gear, lose_drive: 2]

- id: black_ice
  name: Black Ice
  flavour: A wall that reads you back.
  source: theme
  set: cyberpunk
  kind: Sentry
  required_tags: [Technology, Logic, Perception]
  strong_success: [draw: 1, notes: 1]
  success: [flip_up]
  low_fail: [flip_up, discard: 1]
  high_fail: [flip_up, add_resonance: leftmost]

- id: terms_of_service
  name: Terms of Service
  flavour: By reading this far you have agreed.
  source: theme
  set: cyberpunk
  kind: Riddle
  required_tags: [Logic, Social, Endurance, Technology]
  strong_success: [notes: 3]
  success: [lose_drive: 1]
  low_fail: [lose_drive: 2]
  high_fail: [add_resonance: leftmost]

- id: crumbling_ledges
  name: Crumbling Ledges
  flavour: Each is good for one apology.
  source: theme
  set: platformer
  kind: Hazard
  required_tags: [Agility, Perception]
  strong_success: [gain_drive: {agility: 1}]
  low_fail: [lose_drive: 1]
  high_fail: [lose_drive: 2, discard: 1]

- id: marching_turnips
  name: Marching Turnips
  flavour: They smile, and they do not turn at cliffs.
  source: theme
  set: platformer
  kind: Swarm
  required_tags: [Combat, Agility, Social]
  strong_success: [notes: 2]
  low_fail: [lose_drive: 1]
  high_fail: [discard: 1, lose_drive: 1]

- id: the_water_level
  name: The Water Level
  flavour: Raise it, lower it, raise it, weep.
  source: theme
  set: platformer
  kind: Hazard
  required_tags: [Endurance, Agility, Logic, Technology]
  strong_success: [draw: 1, notes: 1]
  success: [discard: 1]
  low_fail: [discard: 1, lose_drive: 1]
  high_fail: [add_resonance: leftmost]

- id: wrong_castle
  name: Wrong Castle
  flavour: Thank you, but.
  source: theme
  set: platformer
  kind: Riddle
  required_tags: [Social, Logic, Agility, Arcane]
  strong_success: [notes: 3]
  success: [flip_up]
  low_fail: [flip_up, lose_drive: 1]
  high_fail: [flip_up, add_resonance: leftmost]
