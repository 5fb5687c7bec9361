id: long_dissonance
name: The Long Dissonance
advanced_cards: [counterpoint, syncopation, call_and_answer, crescendo]
reward_cards: [grand_chord, perfect_pitch, rest, metronome]
breaches:
  - name: The Static Cellar
    flavour: >-
      Old games do not end. They sink, and go on playing with nobody there, and go slowly out of
      tune. One has come up through the floor of the inn. Go down, find what anchors it, and
      silence it.
    boss: quantum_boss_entity
    theme: cyberpunk
    poi: cellar
    challenges: {base: 7, theme: 1, poi: 1}
    challenge_tags_with_four: 4
    resonance: {base: 7, theme: 3, poi: 1}

  - name: Evensong
    flavour: >-
      Behind the last cask is a chapel from a game that nobody finished, because nobody could bear
      to. The service has been going on ever since.
    boss: hollow_choir
    theme: horror
    poi: cellar
    challenges: {base: 7, theme: 1, poi: 1}
    challenge_tags: 2-4
    challenge_tags_with_four: 4
    resonance: {base: 6, theme: 3, poi: 1}

  - name: Neon in Arrears
    flavour: >-
      The vestry door opens on a wet street, nine hundred floors deep. A notice on your sleeve says
      that you are already behind with the rent.
    boss: landlord_protocol
    theme: cyberpunk
    poi: arcade
    challenges: {base: 7, theme: 2, poi: 1}
    challenge_tags: 2-4
    challenge_tags_with_four: 4
    resonance: {base: 6, theme: 3, poi: 1}

  - name: World Eight
    flavour: >-
      In the last cabinet of the arcade the hills have eyes, and they are delighted to see you. The
      timer started before you did.
    boss: king_tumbledown
    theme: platformer
    poi: arcade
    challenges: {base: 7, theme: 2, poi: 1}
    challenge_tags: 3-4
    challenge_tags_with_four: 4
    resonance: {base: 5, theme: 4, poi: 1}

  - name: The Lost Hours
    flavour: >-
      Past the flagpole stands a tower, built of all the evenings that were played and never saved.
      Its people would like a word.
    boss: unsaved
    theme: horror
    poi: belfry
    challenges: {base: 7, theme: 2, poi: 1}
    challenge_tags: 3-4
    challenge_tags_with_four: 4
    resonance: {base: 7, theme: 3, poi: 1}

  - name: The Cracked Bell
    flavour: >-
      At the top of the tower hangs the thing that every breach has been ringing to. It is quite
      small. It is still moving.
    boss: first_wrong_note
    theme: platformer
    poi: belfry
    challenges: {base: 7, theme: 2, poi: 1}
    challenge_tags: 3-4
    challenge_tags_with_four: 4
    resonance: {base: 7, theme: 2, poi: 1}
    extra_resonance: [system_overclock, creeping_dread]
    quarantine_cost: {body: 2, mind: 1, agility: 2}
