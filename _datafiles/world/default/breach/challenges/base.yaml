- id: stuck_portcullis
  name: Stuck Portcullis
  flavour: The winch turns. The gate has not been told.
  source: base
  kind: Lock
  required_tags: [Technology]
  strong_success: [draw: 1]
  high_fail: [lose_drive: 1]

- id: invisible_wall
  name: Invisible Wall
  flavour: The road goes on. You do not.
  source: base
  kind: Hazard
  required_tags: [Perception, Agility]
  strong_success: [gain_drive: {agility: 1}]
  low_fail: [lose_drive: 1]
  high_fail: [lose_drive: 2, discard: 1]

- id: looping_guard
  name: Looping Guard
  flavour: He has said the same six words for ninety years.
  source: base
  kind: Sentry
  required_tags: [Social, Logic]
  strong_success: [notes: 1]
  low_fail: [discard: 1]
  high_fail: [discard: 1, lose_drive: 1]

- id: rats_ten_of_them
  name: Rats, Ten of Them
  flavour: Somebody once promised a reward.
  source: base
  kind: Swarm
  required_tags: [Combat, Perception, Endurance]
  strong_success: [notes: 1]
  success: [flip_up]
  low_fail: [flip_up, lose_drive: 1]
  high_fail: [flip_up, lose_gear, lose_drive: 1]

- id: unlabelled_levers
  name: Unlabelled Levers
  flavour: Three up, two down, and one is warm.
  source: base
  kind: Riddle
  required_tags: [Logic, Technology]
  strong_success: [draw: 1]
  low_fail: [flip_up]
  high_fail: [add_resonance: leftmost]

- id: missing_floor
  name: Missing Floor
  flavour: Nobody ever finished this room.
  source: base
  kind: Hazard
  required_tags: [Agility, Arcane, Perception, Technology]
  strong_success: [notes: 2]
  success: [discard: 1]
  low_fail: [discard: 1, lose_drive: 1]
  high_fail: [lose_gear, lose_drive: 2]

- id: chest_with_teeth
  name: Chest with Teeth
  flavour: It is breathing, but it might still have gold in it.
  source: base
  kind: Sentry
  required_tags: [Combat, Perception, Logic]
  strong_success: [notes: 2]
  success: [flip_up]
  low_fail: [flip_up, lose_gear]
  high_fail: [flip_up, lose_gear, lose_drive: 1]

- id: escort_duty
  name: Escort Duty
  flavour: He walks slower than you, and towards the wolves.
  source: base
  kind: Hazard
  required_tags: [Social, Combat, Endurance]
  strong_success: [notes: 2]
  success: [lose_drive: 1]
  low_fail: [lose_drive: 1, discard: 1]
  high_fail: [lose_drive: 2, discard: 1]

- id: door_of_three_keys
  name: Door of Three Keys
  flavour: Red, blue, and a colour that was cut.
  source: base
  kind: Lock
  required_tags: [Technology, Logic, Arcane, Endurance]
  strong_success: [draw: 1, notes: 1]
  success: [flip_up]
  low_fail: [flip_up, lose_drive: 1]
  high_fail: [flip_up, add_resonance: leftmost]

- id: abandoned_save
  name: Abandoned Save
  flavour: Someone meant to come back after supper.
  source: base
  kind: Haunting
  required_tags: [Arcane, Social, Perception, Logic]
  strong_success: [flip_down]
  success: [flip_up]
  low_fail: [flip_up, discard: 1]
  high_fail: [flip_up, add_resonance: leftmost]

- id: endless_spawner
  name: Endless Spawner
  flavour: Each one is a little less finished than the last.
  source: base
  kind: Swarm
  required_tags: [Combat, Technology, Endurance]
  strong_success: [gain_drive: {body: 1, mind: 1}]
  success: [lose_drive: 1]
  low_fail: [lose_drive: 1, discard: 1]
  high_fail: [add_resonance: leftmost]

- id: mirror_match
  name: Mirror Match
  flavour: It has your face and better timing.
  source: base
  kind: Sentry
  required_tags: [Combat, Social, Agility, Arcane]
  strong_success: [notes: 2]
  success: [flip_up]
  low_fail: [flip_up, discard: 1]
  high_fail: [flip_up, discard: 1, add_resonance: leftmost]

- id: the_kill_screen
  name: The Kill Screen
  flavour: Half the world is letters now.
  source: base
  kind: Riddle
  required_tags: [Logic, Technology, Perception, Arcane]
  strong_success: [notes: 3]
  success: [lose_drive: 1]
  low_fail: [flip_up]
  high_fail: [add_resonance: leftmost]

- id: everything_at_once
  name: Everything at Once
  flavour: Every creature in the level has noticed you.
  source: base
  kind: Swarm
  required_tags: [Combat, Agility, Endurance, Perception]
  strong_success: [notes: 3]
  success: [lose_drive: 1]
  low_fail: [lose_drive: 2]
  high_fail: [add_resonance: leftmost]

- id: unskippable_speech
  name: Unskippable Speech
  flavour: The password is somewhere in the second hour.
  source: base
  kind: Riddle
  required_tags: [Endurance, Social, Logic, Perception]
  strong_success: [notes: 2]
  success: [discard: 1]
  low_fail: [discard: 1, lose_drive: 1]
  high_fail: [discard: 1, add_resonance: leftmost]

- id: texture_storm
  name: Texture Storm
  flavour: The sky is brickwork, and it is coming down.
  source: base
  kind: Hazard
  required_tags: [Endurance, Perception, Arcane, Agility]
  strong_success: [draw: 1, notes: 1]
  success: [flip_up]
  low_fail: [flip_up, lose_drive: 1]
  high_fail: [flip_up, add_resonance: leftmost]

- id: the_merchant_prince
  name: The Merchant Prince
  flavour: You picked up a spoon. He will never forgive it.
  source: base
  kind: Sentry
  required_tags: [Social, Arcane, Combat, Endurance]
  strong_success: [notes: 2]
  success: [lose_gear]
  low_fail: [lose_gear, lose_drive: 1]
  high_fail: [lose_gear, add_resonance: leftmost]

- id: duplicating_sheep
  name: Duplicating Sheep
  flavour: Do not count them. It encourages them.
  source: base
  kind: Swarm
  required_tags: [Agility, Logic, Social, Technology]
  strong_success: [notes: 2]
  success: [flip_up]
  low_fail: [flip_up, discard: 1]
  high_fail: [flip_up, add_resonance: leftmost]

- id: player_two
  name: Player Two
  flavour: The second chair is warm.
  source: base
  kind: Haunting
  required_tags: [Arcane, Technology, Endurance, Social]
  strong_success: [flip_down, notes: 1]
  success: [flip_up]
  low_fail: [flip_up, discard: 1]
  high_fail: [flip_up, add_resonance: leftmost]

- id: the_toll_keeper
  name: The Toll Keeper
  flavour: Continue? It takes a coin that was never minted.
  source: base
  kind: Lock
  required_tags: [Social, Technology, Logic, Combat]
  strong_success: [notes: 3]
  success: [flip_up]
  low_fail: [flip_up, lose_gear]
  high_fail: [flip_up, add_resonance: leftmost]
