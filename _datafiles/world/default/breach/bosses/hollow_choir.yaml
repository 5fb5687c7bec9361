id: hollow_choir
name: The Hollow Choir
flavour: Forty robes, one breath, and nobody inside.

resonance_max_slots: 4
resonance_trigger_condition:
  all:
    - at_least: {cards: 2, tag: Horror}
    - half_full
on_overflow: [flip_all, discard_incoming, spawn_boss]
early_spawn_effects:
  when:
    fewer_than: {cards: 4}
  effects: [draw: 2]
late_spawn_effects:
  when: full
  effects: [discard: 1]

required_tags: [Arcane, Social, Perception, Logic, Technology, Endurance]
covered:
  three_heroes: {strong_success: 5, success: 4, low_fail: 2}
  four_heroes: {strong_success: 6, success: 5, low_fail: 3}

outcomes:
  strong_success:
    flavour: You give them the last note. The robes fold themselves.
    notes_per_challenge: 3
    notes_per_slot: 1
    token: silence
  success:
    flavour: The hymn falters, and forgets what it was for.
    notes_per_challenge: 2
    token: silence
  low_fail:
    flavour: You run with your ears stopped. One of you is humming.
    notes_per_challenge: 1
    token: breach
    seed_next: creeping_dread
  high_fail:
    flavour: There are three or four more robes now, and they fit.
    notes_per_challenge: 0
    token: breach
    lasting_threat: guttering_lights
