- id: glitch_feedback_loop
  name: Glitch Feedback Loop
  flavour: The error has an error.
  card_type: resonance
  source: base
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat, Logic]
  effects:
    resolution_phase:
      triggers:
        - tiers: [high_fail]
          then: [add_resonance: rightmost]
      free_purge_with: Logic

- id: input_lag
  name: Input Lag
  flavour: You flinch, and a moment later so does your arm.
  card_type: resonance
  source: base
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat]
  effects:
    challenge_phase:
      - dearer: {by: 1}

- id: memory_leak
  name: Memory Leak
  flavour: You came in here for something.
  card_type: resonance
  source: base
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat, Technology]
  effects:
    refresh_phase:
      - hand_size: -2

- id: fog_of_war
  name: Fog of War
  flavour: The world ends ten feet away, and keeps pace.
  card_type: resonance
  source: base
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat]
  effects:
    challenge_phase:
      - require_tag: {tag: Perception}

- id: hostile_geometry
  name: Hostile Geometry
  flavour: The corners have started to hunt.
  card_type: resonance
  source: base
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat]
  effects:
    challenge_phase:
      - require_tag: {tag: Combat}
    resolution_phase:
      triggers:
        - tiers: [strong_success]
          with: Agility
          then: [flip_self]

- id: scrambled_runes
  name: Scrambled Runes
  flavour: Every sign is in a language that bites.
  card_type: resonance
  source: base
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat, Arcane]
  effects:
    resonance_phase:
      on_reveal: [flip_up]
    challenge_phase:
      - require_tag: {tag: Arcane, with: Logic}

- id: frame_skip
  name: Frame Skip
  flavour: You are already falling.
  card_type: resonance
  source: base
  default_state: face_down
  counts_for_trigger: true
  tags: [Threat]
  effects:
    resonance_phase:
      on_reveal: [lose_drive: 1]
      on_flip_up: [lose_drive: 1]

- id: lucky_seed
  name: Lucky Seed
  flavour: For once the dice were loaded by a friend.
  card_type: resonance
  source: base
  default_state: face_up
  counts_for_trigger: false
  tags: [Boon]
  effects:
    refresh_phase:
      - hand_size: 1

- id: checkpoint
  name: Checkpoint
  flavour: A small flag, and a feeling of being remembered.
  card_type: resonance
  source: base
  default_state: face_up
  skips_tableau: true
  counts_for_trigger: false
  tags: [Boon]
  effects:
    resonance_phase:
      on_reveal: [draw: 1]
