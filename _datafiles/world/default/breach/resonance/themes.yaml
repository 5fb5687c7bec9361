- id: echoing_screams
  name: Echoing Screams
  flavour: They are yours, from later on.
  card_type: resonance
  source: theme
  set: horror
  default_state: face_down
  counts_for_trigger: true
  tags: [Horror]
  effects:
    resonance_phase:
      on_reveal: [discard: 1]
      on_flip_up: [lose_drive: 1, discard_self]
    resolution_phase:
      face_down_counts_as: {tag: Horror}

- id: guttering_lights
  name: Guttering Lights
  flavour: Each time they come back, there is one more of you.
  card_type: resonance
  source: theme
  set: horror
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat, Horror]
  effects:
    challenge_phase:
      - require_tag: {tag: Arcane}

- id: creeping_dread
  name: Creeping Dread
  flavour: Nothing has happened. It keeps on not happening.
  card_type: resonance
  source: theme
  set: horror
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat, Horror]
  effects:
    challenge_phase:
      - dearer: {by: 1}
    resolution_phase:
      triggers:
        - tiers: [low_fail, high_fail]
          then: [flip_up]
      face_down_counts_as: {tag: Horror}

- id: something_follows
  name: Something Follows
  flavour: It stops when you stop. Nearly.
  card_type: resonance
  source: theme
  set: horror
  default_state: face_up
  counts_for_trigger: true
  tags: [Horror]
  effects:
    resolution_phase:
      triggers:
        - tiers: [success, low_fail, high_fail]
          then: [discard: 1]
      face_down_counts_as: {tag: Horror}

- id: system_overclock
  name: System Overclock
  flavour: Everything is faster, and smells of hot dust.
  card_type: resonance
  source: theme
  set: cyberpunk
  default_state: face_up
  counts_for_trigger: true
  tags: [Boon, Threat, Cyberpunk]
  effects:
    challenge_phase:
      - first_card_cheaper: 1
    resolution_phase:
      face_down_counts_as: {tag: Threat, always: true}
      purge_on_success: true

- id: firewall_bloom
  name: Firewall Bloom
  flavour: Even the puddles want a password.
  card_type: resonance
  source: theme
  set: cyberpunk
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat, Technology, Cyberpunk]
  effects:
    challenge_phase:
      - require_tag: {tag: Technology}

- id: paywall
  name: Paywall
  flavour: Thinking is a premium feature.
  card_type: resonance
  source: theme
  set: cyberpunk
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat, Technology, Cyberpunk]
  effects:
    challenge_phase:
      - dearer: {by: 2, with: Logic}

- id: trace_program
  name: Trace Program
  flavour: Eighty per cent. Eighty-one.
  card_type: resonance
  source: theme
  set: cyberpunk
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat, Technology, Cyberpunk]
  effects:
    challenge_phase:
      - require_tag: {tag: Social, with: Technology}
    resonance_phase:
      on_reveal: [flip_up]
    resolution_phase:
      triggers:
        - tiers: [strong_success]
          with: Logic
          then: [flip_self]

- id: auto_scroll
  name: Auto-Scroll
  flavour: The left edge of the world is coming.
  card_type: resonance
  source: theme
  set: platformer
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat, Platformer]
  effects:
    challenge_phase:
      - require_tag: {tag: Agility}

- id: ice_physics
  name: Ice Physics
  flavour: You stopped running some time ago.
  card_type: resonance
  source: theme
  set: platformer
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat, Platformer]
  effects:
    challenge_phase:
      - dearer: {by: 2, with: Agility}

- id: hurry_up_music
  name: Hurry-Up Music
  flavour: The same tune, in a panic.
  card_type: resonance
  source: theme
  set: platformer
  default_state: face_up
  counts_for_trigger: true
  tags: [Threat, Platformer]
  effects:
    resonance_phase:
      on_reveal: [flip_up]
    refresh_phase:
      - hand_size: -1

- id: coin_heaven
  name: Coin Heaven
  flavour: It would be a shame to leave any.
  card_type: resonance
  source: theme
  set: platformer
  default_state: face_up
  counts_for_trigger: false
  tags: [Boon, Platformer]
  effects:
    resolution_phase:
      triggers:
        - tiers: [strong_success]
          then: [notes: 1]
