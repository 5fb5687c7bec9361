id: first_wrong_note
name: The First Wrong Note
flavour: It was played before the world began, and everything since has been the echo.

resonance_max_slots: 4
resonance_trigger_condition:
  any:
    - at_least: {cards: 2, tag: Threat, state: face_up}
    - full
early_spawn_effects:
  when:
    fewer_than: {cards: 4}
  effects: [filter: 1]
late_spawn_effects:
  when: full
  effects: [lose_drive: 2, discard: 1]
  ongoing: [require_tag: {tag: Logic}]
modes:
  - name: Threat-heavy
    form:
      when:
        at_least: {cards: 2, tag: Threat, state: face_up}
      ongoing: [dearer: {by: 1}]

required_tags: [Arcane, Social, Endurance, Agility, Perception, Combat]
covered:
  three_heroes: {strong_success: 5, success: 4, low_fail: 3}
  four_heroes: {strong_success: 6, success: 5, low_fail: 4}

outcomes:
  strong_success:
    flavour: You do not silence it. You find the chord in which it was right all along.
    notes_per_challenge: 3
    notes_per_slot: 1
    token: silence
  success:
    flavour: It fades, and for the first time you hear the snow falling on Frostfang.
    notes_per_challenge: 2
    token: silence
  low_fail:
    flavour: It sinks below hearing. On still nights the glasses creep along the bar.
    notes_per_challenge: 1
    token: breach
    seed_next: the_thirteenth_stroke
  high_fail:
    flavour: The world takes its pitch from it, and nobody else can tell.
    notes_per_challenge: 0
    lose_notes: 3
    token: breach
    lasting_threat: the_thirteenth_stroke
