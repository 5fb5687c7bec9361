- id: hooded_figure
  name: A Hooded Figure
  description: Someone stands where the light gives out, holding a palm open. The hood seems too deep.
  floors: {ossuary: 1-3}
  choices:
    - label: Pay a little
      text: The coins make no sound in its hand. It leans close.
      gold: 50
      does: [secret]
    - label: Pay well
      text: It bows, whispers, and draws something long-buried from its sleeve.
      gold: 100
      does: [secret, gear: rare]
    - label: Threaten
      text: You raise your weapon. The robe drops, empty, to the floor.
      does:
        - provoke: {enemy: shadow_stalker, chance: 40}

- id: pedlar
  name: The Pedlar
  description: A woman has laid out her stock on a coffin lid. "It's the carriage you pay for," she says.
  floors: {ossuary: [2, 4]}
  stall: {wares: 3, price: 125}

- id: wounded_adventurer
  name: A Wounded Adventurer
  description: A delver sits against the wall, holding himself shut. His pack is just out of his reach.
  floors: {ossuary: 3-4}
  choices:
    - label: Heal him
      text: His colour comes back. He pushes a bundle at you, and limps for the waystone.
      gives_up: healing_potion
      does: [gear: uncommon]
    - label: Rob him
      text: He does not call after you. You keep listening for it.
      does: [gear: common, dread: 10]
    - label: Kill him
      text: It is quick. You tell yourself that he asked.
      does: [gear: uncommon, gold: 15-25, dread: 5]

- id: dead_delver
  name: A Dead Delver
  description: She got further than anyone, and sat down to write about it. The pen is still in her hand.
  floors: {ossuary: 5}
  choices:
    - label: Read her journal
      text: The last page is in a steady hand.
      does: [boss_hints, dread: 5]
    - label: Bury her
      text: Under the last stone that you lift, something has been left for whoever would bother.
      does: [gear: rare, dread: 2]
    - label: Search her
      text: Her eyes stay on you until you have finished.
      does: [gear: uncommon, gold: 30-50, dread: 8]
