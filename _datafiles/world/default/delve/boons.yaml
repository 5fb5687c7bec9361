- {id: torchlight, name: Torchlight, effects: [dread_shield: 5], lasts: floor}
- {id: ironhide, name: Ironhide, effects: [armour: 25], lasts: {fights: 1}}
- id: venom
  name: Venom
  effects:
    - inflict: {status: poisoned, chance: 100}
  lasts: {fights: 3}

- {id: red_strength, name: Red Strength, effects: [might: 3], lasts: run, blessing: true}
- {id: red_fortune, name: Red Fortune, effects: [chest_tiers: 1], lasts: {chests: 3}, blessing: true}
- {id: white_ward, name: White Ward, effects: [ward], lasts: {fights: 3}, blessing: true}
