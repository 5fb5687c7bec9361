id: unsaved
name: The Unsaved
flavour: Everyone who was ever lost when the power went.

resonance_max_slots: 5
resonance_trigger_condition:
  at_least: {cards: 3, state: face_down}
face_down_tags_count: true
on_overflow: [flip_oldest, discard_incoming, spawn_boss]
early_spawn_effects:
  when:
    fewer_than: {cards: 3, tag: Threat}
  effects: [draw: 1]
late_spawn_effects:
  when:
    at_least: {cards: 3, tag: Threat}
  effects: [flip_up, discard: 1]
modes:
  - name: Unmourned
    form:
      when:
        at_least: {cards: 4, tag: Threat, state: face_up}
      effects: [lose_drive: 3]

required_tags: [Social, Arcane, Logic, Perception, Technology, Endurance]
covered:
  three_heroes: {strong_success: 5, success: 4, low_fail: 2}
  four_heroes: {strong_success: 6, success: 5, low_fail: 3}

outcomes:
  strong_success:
    flavour: You write down every name. One by one, they stop waiting.
    notes_per_challenge: 3
    notes_per_slot: 1
    token: silence
  success:
    flavour: They are not saved, but they are remembered, and it will do.
    notes_per_challenge: 2
    token: silence
  low_fail:
    flavour: They let you go, and keep an hour of your lives.
    notes_per_challenge: 1
    token: breach
    seed_next: memory_leak
  high_fail:
    flavour: There is no record that you were here.
    notes_per_challenge: 0
    lose_notes: 3
    token: breach
    lasting_threat: memory_leak
