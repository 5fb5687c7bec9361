- id: rising_damp
  name: Rising Damp
  flavour: It is up to the second step, and made of numbers.
  card_type: resonance
  source: poi
  set: cellar
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat]
  effects:
    refresh_phase:
      - hand_size: -1
    resolution_phase:
      face_down_counts_as: {tag: Threat, always: true}

- id: attract_mode
  name: Attract Mode
  flavour: The machines play themselves, and would love some company.
  card_type: resonance
  source: poi
  set: arcade
  default_state: face_up
  counts_for_trigger: true
  tags: [Boon, Threat, Technology]
  effects:
    challenge_phase:
      - grant_tag: {tag: Technology, with: Agility}

- id: the_thirteenth_stroke
  name: The Thirteenth Stroke
  flavour: You were counting. You wish you had not been.
  card_type: resonance
  source: poi
  set: belfry
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat, Horror]
  effects:
    resonance_phase:
      on_reveal: [flip_up]
    challenge_phase:
      - require_tag: {tag: Logic}
