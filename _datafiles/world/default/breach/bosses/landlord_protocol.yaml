id: landlord_protocol
name: The Landlord Protocol
flavour: It owns the street, the rain and your next idea.

resonance_max_slots: 4
resonance_trigger_condition:
  at_least: {cards: 3, tag: Technology}
face_down_tags_count: true
on_overflow: [discard_oldest, flip_all]
early_spawn_effects:
  when:
    fewer_than: {cards: 1, tag: Technology}
  effects: [filter: 1]
late_spawn_effects:
  when:
    at_least: {cards: 1, tag: Technology}
  effects: [lose_drive: 1]
  ongoing: [dearer: {by: 2}]

required_tags: [Technology, Logic, Social, Arcane, Endurance, Agility]
covered:
  three_heroes: {strong_success: 5, success: 4, low_fail: 2}
  four_heroes: {strong_success: 6, success: 5, low_fail: 3}

outcomes:
  strong_success:
    flavour: You find the clause by which it owes itself rent. It evicts itself.
    notes_per_challenge: 3
    notes_per_slot: 1
    token: silence
  success:
    flavour: The meters stop. For one night the rain is free.
    notes_per_challenge: 2
    token: silence
  low_fail:
    flavour: You leave by the window. It keeps the deposit.
    notes_per_challenge: 1
    token: breach
    seed_next: paywall
  high_fail:
    flavour: You sign. It was always going to be signed.
    notes_per_challenge: 0
    lose_notes: 2
    token: breach
    lasting_threat: firewall_bloom
