- id: healing_potion
  name: Healing Potion
  slot: belt
  price: 15
  sold: always
  stack: 3
  does: [heal: 30]
  flavour: It tastes of pennies and second chances.

- id: antidote
  name: Antidote
  slot: belt
  price: 12
  sold: always
  does: [cure: poisoned]
  flavour: Worse than the poison, but briefer.

- id: torch
  name: Torch
  slot: belt
  price: 8
  sold: always
  does: [boon: torchlight]
  flavour: A small argument against the dark.

- id: bandage
  name: Bandage
  slot: belt
  price: 10
  sold: always
  does: [cure: bleeding, mend: {hp: 5, turns: 3}]
  flavour: Cut from a shroud that nobody was using.

- id: calm_draught
  name: Calm Draught
  slot: belt
  price: 18
  sold: always
  does: [dread: -15]
  flavour: Like hearing rain from a warm bed.

- id: clarity_potion
  name: Clarity Potion
  slot: belt
  price: 20
  sold: rotating
  does: [dread: -20]
  flavour: For a moment a wall is only a wall.

- id: id_scroll
  name: ID Scroll
  slot: belt
  price: 30
  sold: rotating
  does: [identify]
  flavour: A page of the Chronicler's, with one blank left.

- id: smelling_salts
  name: Smelling Salts
  slot: belt
  price: 35
  sold: rotating
  does: [cure: stunned, stamina: 10]
  flavour: They are not allowed near the graves.

- id: venom_flask
  name: Venom Flask
  slot: belt
  price: 40
  sold: rotating
  does: [boon: venom]
  flavour: Milked from the rats, by someone very poor.

- id: smoke_bomb
  name: Smoke Bomb
  slot: belt
  price: 45
  sold: rotating
  does: [escape]
  flavour: The better part of valour, in a clay pot.

- id: ironhide_tonic
  name: Ironhide Tonic
  slot: belt
  price: 50
  sold: rotating
  does: [boon: ironhide]
  flavour: Drink it quickly, before it sets.
