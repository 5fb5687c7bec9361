id: quantum_boss_entity
name: Quantum Boss Entity
flavour: It is in every state at once, and furious in all of them.

resonance_max_slots: 4
resonance_trigger_condition:
  at_least: {cards: 3, tag: Threat, state: face_up}
early_spawn_effects:
  when:
    fewer_than: {cards: 4}
  effects: [draw: 1]
late_spawn_effects:
  when: full
  discard_on_fail: 1

required_tags: [Logic, Perception, Arcane, Agility, Social, Endurance]
covered:
  three_heroes: {strong_success: 5, success: 4, low_fail: 2}
  four_heroes: {strong_success: 6, success: 5, low_fail: 3}

outcomes:
  strong_success:
    flavour: You look straight at it, and it has to be one thing. That thing is gone.
    notes_per_challenge: 3
    notes_per_slot: 1
    token: silence
  success:
    flavour: It collapses into a small, embarrassed noise.
    notes_per_challenge: 2
    token: silence
  low_fail:
    flavour: It both loses and wins. You get out with the half that lost.
    notes_per_challenge: 1
    token: breach
    seed_next: glitch_feedback_loop
  high_fail:
    flavour: It settles on the world in which you never came.
    notes_per_challenge: 0
    token: breach
    lasting_threat: input_lag
