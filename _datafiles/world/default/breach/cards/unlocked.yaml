# Advanced cards, which the team buys access to with notes.
- id: counterpoint
  name: Counterpoint
  cost: {any: 4}
  tags: [Logic, Arcane]
  flavour: Two truths at once, and neither gives way.

- id: syncopation
  name: Syncopation
  cost: {any: 4}
  tags: [Agility, Technology]
  flavour: Arrive just before you are expected.

- id: call_and_answer
  name: Call and Answer
  cost: {any: 4}
  tags: [Social, Perception]
  flavour: Listen to how it says no.

- id: crescendo
  name: Crescendo
  cost: {any: 4}
  tags: [Combat, Arcane]
  flavour: And then, louder.

# Reward cards, which take a Silence token each.
- id: grand_chord
  name: Grand Chord
  cost: {any: 5}
  tags: [Combat, Logic, Arcane]
  flavour: Every string at once.

- id: perfect_pitch
  name: Perfect Pitch
  cost: {any: 5}
  tags: [Perception, Social, Technology]
  flavour: A shade flat, the whole world.

- id: rest
  name: Rest
  cost: {any: 1}
  effects: [purge]
  flavour: The note that is not played.

- id: metronome
  name: Metronome
  cost: {any: 1}
  ongoing: [first_card_cheaper: 2]
  flavour: There is always exactly enough time.
