- id: humming_casks
  name: Humming Casks
  flavour: The ale has learned a tune.
  source: poi
  set: cellar
  kind: Riddle
  required_tags: [Perception, Arcane, Social]
  strong_success: [notes: 1]
  success: [flip_up]
  low_fail: [flip_up, lose_drive: 1]
  high_fail: [flip_up, discard: 1]

- id: stairs_to_stairs
  name: Stairs to Stairs
  flavour: The inn has one cellar. This is the fourth.
  source: poi
  set: cellar
  kind: Hazard
  required_tags: [Logic, Agility, Perception, Endurance]
  strong_success: [notes: 2]
  success: [flip_up]
  low_fail: [flip_up, discard: 1]
  high_fail: [flip_up, add_resonance: leftmost]

- id: the_claw
  name: The Claw
  flavour: For once, it does not let go.
  source: poi
  set: arcade
  kind: Sentry
  required_tags: [Technology, Agility, Combat]
  strong_success: [notes: 2]
  success: [lose_gear]
  low_fail: [lose_gear, lose_drive: 1]
  high_fail: [lose_gear, lose_drive: 1, add_resonance: leftmost]

- id: high_score_ghost
  name: High Score Ghost
  flavour: AAA has been waiting for a challenger.
  source: poi
  set: arcade
  kind: Haunting
  required_tags: [Social, Agility, Arcane, Endurance]
  strong_success: [notes: 2]
  success: [flip_up]
  low_fail: [flip_up, lose_drive: 1]
  high_fail: [flip_up, add_resonance: leftmost]

- id: clockwork_ringers
  name: Clockwork Ringers
  flavour: They strike the hour, and anything else in reach.
  source: poi
  set: belfry
  kind: Sentry
  required_tags: [Technology, Combat, Logic]
  strong_success: [notes: 2]
  success: [flip_up]
  low_fail: [flip_up, lose_drive: 1]
  high_fail: [flip_up, add_resonance: leftmost]

- id: the_frayed_rope
  name: The Frayed Rope
  flavour: Something at the top is pulling back.
  source: poi
  set: belfry
  kind: Hazard
  required_tags: [Agility, Combat, Endurance, Arcane]
  strong_success: [notes: 3]
  success: [flip_up]
  low_fail: [flip_up, lose_drive: 2]
  high_fail: [flip_up, add_resonance: leftmost]
