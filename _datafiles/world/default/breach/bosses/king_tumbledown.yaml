id: king_tumbledown
name: King Tumbledown
flavour: Three hits and he falls. He has had the third one removed.

resonance_max_slots: 4
resonance_trigger_condition: full
early_spawn_effects:
  when:
    any:
      - at_least: {cards: 2, state: face_down}
      - fewer_than: {cards: 3}
  effects: [gain_drive: {agility: 1}]
late_spawn_effects:
  when: full
  effects: [lose_drive: 3, discard: 1]

required_tags: [Agility, Logic, Perception, Arcane, Social, Endurance]
covered:
  three_heroes: {strong_success: 5, success: 4, low_fail: 2}
  four_heroes: {strong_success: 6, success: 5, low_fail: 3}

outcomes:
  strong_success:
    flavour: The bridge goes, the crown goes, and he hangs in the air just long enough to know it.
    notes_per_challenge: 3
    notes_per_slot: 1
    token: silence
  success:
    flavour: He flashes red, and leaves for another castle.
    notes_per_challenge: 2
    token: silence
  low_fail:
    flavour: You reach the flag with nothing left. He is laughing somewhere above.
    notes_per_challenge: 1
    token: breach
    seed_next: ice_physics
  high_fail:
    flavour: The little tune plays. You know the one.
    notes_per_challenge: 0
    token: breach
    lasting_threat: auto_scroll
