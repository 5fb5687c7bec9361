# The deck.
- id: deduce
  name: Deduce
  cost: {mind: 2, any: 1}
  tags: [Logic]
  flavour: It could hardly be otherwise.

- id: quiet_word
  name: Quiet Word
  cost: {mind: 2, any: 1}
  tags: [Social]
  flavour: Nobody need know that we spoke.

- id: legwork
  name: Legwork
  cost: {body: 1, agility: 1, any: 1}
  tags: [Endurance]
  flavour: Two hundred doors, and it is the last.

- id: closer_look
  name: Closer Look
  cost: {mind: 1, agility: 1, any: 1}
  tags: [Perception]
  flavour: This dust has been put back.

- id: cross_examine
  name: Cross-Examine
  cost: {mind: 3, agility: 1, any: 1}
  tags: [Logic, Social]
  flavour: Just one more thing.

- id: telling_detail
  name: Telling Detail
  cost: {mind: 2, agility: 2, any: 1}
  tags: [Logic, Perception]
  flavour: The clock is right. That is what is wrong.

- id: walking_stick
  name: Walking Stick
  cost: {body: 1, agility: 1, any: 1}
  tags: [Combat]
  flavour: Ash, with a pound of lead in the knob.

- id: give_chase
  name: Give Chase
  cost: {agility: 2, any: 1}
  tags: [Agility]
  flavour: They always run.

- id: occult_files
  name: Occult Files
  cost: {mind: 2, any: 1}
  tags: [Arcane]
  flavour: The bottom drawer.

- id: elementary
  name: Elementary
  cost: {mind: 2, agility: 1, any: 1}
  tags: [Logic]
  perfect_counter: Riddle
  flavour: I had it before you finished asking.

- id: forged_papers
  name: Forged Papers
  cost: {mind: 2, agility: 1, any: 1}
  tags: [Social]
  perfect_counter: Sentry
  flavour: Signed by your superior, and by his.

- id: lockpicks
  name: Lockpicks
  cost: {mind: 1, agility: 2, any: 1}
  tags: [Technology]
  perfect_counter: Lock
  flavour: Purely for research.

- id: compare_notes
  name: Compare Notes
  cost: {mind: 1}
  effects: [filter: 1]
  target: each_hero
  flavour: Say that again. Slowly.

- id: reframe
  name: Reframe
  cost: {mind: 2}
  effects: [change_tag: Logic]
  flavour: We have been asking the wrong question.

- id: casebook
  name: Casebook
  cost: {mind: 1, any: 1}
  ongoing: [cheaper: {by: 1, with: Logic}]
  flavour: It has all happened before.

# The reserve.
- id: pocket_lens
  name: Pocket Lens
  cost: {mind: 1, agility: 1}
  ongoing: [grant_tag: {tag: Perception, with: Logic}]
  flavour: The world, with the small print.

- id: debunk
  name: Debunk
  cost: {mind: 3, any: 1}
  tags: [Logic]
  perfect_counter: Haunting
  flavour: Muslin, string and a guilty nephew.

- id: stakeout
  name: Stakeout
  cost: {mind: 2, agility: 2, any: 1}
  tags: [Perception, Social]
  flavour: The pie seller sees everything.

# Abilities of tier 1, 2 and 3.
- id: follow_a_lead
  name: Follow a Lead
  cost: {mind: 1, agility: 1}
  effects: [seek]
  flavour: Somebody always knows.

- id: long_memory
  name: Long Memory
  ongoing: [hand_size: 1]
  flavour: Never a face, never a debt.

- id: name_the_culprit
  name: Name the Culprit
  cost: {mind: 2}
  effects: [add_tag: Logic, add_tag: Social]
  flavour: I expect you wonder why I called you here.
