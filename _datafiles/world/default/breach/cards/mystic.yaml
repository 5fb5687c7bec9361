# The deck.
- id: sigil
  name: Sigil
  cost: {mind: 2, any: 1}
  tags: [Arcane]
  flavour: Three strokes, and the room holds its breath.

- id: scry
  name: Scry
  cost: {mind: 2, any: 1}
  tags: [Perception]
  flavour: The water shows what the window will not.

- id: long_fast
  name: Long Fast
  cost: {body: 1, mind: 2}
  tags: [Endurance]
  flavour: Hunger is only an opinion.

- id: glamour
  name: Glamour
  cost: {mind: 3, agility: 1, any: 1}
  tags: [Arcane, Social]
  flavour: You have always liked me.

- id: third_eye
  name: Third Eye
  cost: {body: 1, mind: 3, any: 1}
  tags: [Arcane, Perception]
  flavour: It does not blink, and it needs no sleep.

- id: old_proverb
  name: Old Proverb
  cost: {mind: 2, any: 1}
  tags: [Logic]
  flavour: It is annoying how often it applies.

- id: soft_word
  name: Soft Word
  cost: {mind: 1, any: 2}
  tags: [Social]
  flavour: Said once, and quietly.

- id: witchfire
  name: Witchfire
  cost: {body: 1, mind: 2}
  tags: [Combat]
  flavour: It burns only what deserves it. Mostly.

- id: step_between
  name: Step Between
  cost: {mind: 2, agility: 1}
  tags: [Agility]
  flavour: Here, then there, and no fuss about the middle.

- id: lay_to_rest
  name: Lay to Rest
  cost: {mind: 3, any: 1}
  tags: [Arcane]
  perfect_counter: Haunting
  flavour: You may stop now. It is all right.

- id: hush
  name: Hush
  cost: {mind: 2, any: 1}
  effects: [flip_down]
  flavour: A finger laid on a ringing glass.

- id: unmake
  name: Unmake
  cost: {mind: 3, any: 1}
  effects: [purge]
  flavour: There was never anything there.

- id: trance
  name: Trance
  cost: {mind: 1}
  effects: [filter: 2]
  flavour: Back in a moment.

- id: prayer_beads
  name: Prayer Beads
  cost: {mind: 1, any: 1}
  ongoing: [cheaper: {by: 1, with: Arcane}]
  flavour: Worn smooth with counting.

# The reserve.
- id: tuning_fork
  name: Tuning Fork
  cost: {mind: 2}
  ongoing: [grant_tag: {tag: Technology, with: Arcane}]
  flavour: Every machine has a true note.

- id: sacred_geometry
  name: Sacred Geometry
  cost: {mind: 4, any: 1}
  tags: [Arcane, Logic]
  flavour: The angles add up to rather more than they should.

- id: spirit_blade
  name: Spirit Blade
  cost: {body: 1, mind: 3, any: 1}
  tags: [Arcane, Combat]
  flavour: The ghost of a very good sword.

# Abilities of tier 1, 2 and 3.
- id: still_the_air
  name: Still the Air
  cost: {mind: 2, any: 1}
  effects: [quarantine]
  flavour: For one breath, nothing hums.

- id: inner_well
  name: Inner Well
  ongoing: [more_drive: {mind: 2}]
  flavour: Deeper than it was yesterday.

- id: perfect_silence
  name: Perfect Silence
  cost: {mind: 3}
  effects: [flip_down, draw: 1]
  flavour: You can hear the candle think.
