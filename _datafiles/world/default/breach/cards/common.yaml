# Cards that several Avatars start with.
- id: common_sense
  name: Common Sense
  cost: {any: 4}
  tags: [Logic]
  flavour: Rarer than it sounds.

- id: jury_rig
  name: Jury Rig
  cost: {any: 4}
  tags: [Technology]
  flavour: String, mostly.

- id: kind_face
  name: Kind Face
  cost: {any: 4}
  tags: [Social]
  flavour: People tell it things.

- id: deep_breath
  name: Deep Breath
  cost: {any: 1}
  effects: [filter: 2]
  flavour: In for four, out for four.
