# Items of one slot and rarity share an unknown_name, so that it gives nothing away.

- id: rusty_sword
  name: Rusty Sword
  unknown_name: grimy weapon
  slot: weapon
  rarity: common
  damage: 5-8
  flavour: The rust is all that holds it together.

- id: bone_club
  name: Bone Club
  unknown_name: grimy weapon
  slot: weapon
  rarity: common
  damage: 6-9
  flavour: Somebody's thigh, still putting in a day's work.

- id: iron_longsword
  name: Iron Longsword
  unknown_name: wrapped blade
  slot: weapon
  rarity: uncommon
  damage: 7-11
  effects: [crit: 5]
  flavour: Watch issue. The watch did not ask for it back.

- id: venomfang_dagger
  name: Venomfang Dagger
  unknown_name: wrapped blade
  slot: weapon
  rarity: uncommon
  damage: 5-8
  effects: [inflict: {status: poisoned, chance: 25}]
  flavour: It weeps, though not for anyone.

- id: soulreaver_axe
  name: Soulreaver Axe
  unknown_name: humming weapon
  slot: weapon
  rarity: rare
  damage: 9-14
  effects: [damage: 2, lifesteal: 10]
  flavour: The haft is warm, and warmer after a kill.

- id: tattered_leathers
  name: Tattered Leathers
  unknown_name: mouldy armour
  slot: armour
  rarity: common
  effects: [hp: 5]
  flavour: Each hole is somebody else's mistake.

- id: boiled_leather_vest
  name: Boiled Leather Vest
  unknown_name: mouldy armour
  slot: armour
  rarity: common
  effects: [hp: 8]
  flavour: Stiff as a verdict.

- id: chainmail_shirt
  name: Chainmail Shirt
  unknown_name: clinking bundle
  slot: armour
  rarity: uncommon
  effects: [hp: 10, armour: 10]
  flavour: Nine thousand rings, and only one of them missing.

- id: plate_of_the_undying
  name: Plate of the Undying
  unknown_name: graven armour
  slot: armour
  rarity: rare
  effects: [hp: 15, armour: 20]
  flavour: Found empty, and buckled from the inside.

- id: dented_helm
  name: Dented Helm
  unknown_name: muddy helm
  slot: helm
  rarity: common
  effects: [hp: 3]
  flavour: It worked once.

- id: iron_visage
  name: Iron Visage
  unknown_name: shrouded helm
  slot: helm
  rarity: uncommon
  effects: [hp: 5, vigor: 1]
  flavour: A calm face, for when you have none.

- id: crown_of_clarity
  name: Crown of Clarity
  unknown_name: pale headpiece
  slot: helm
  rarity: rare
  effects: [hp: 5, cunning: 2, dread_absorbed: 5]
  flavour: Cold as a key, and the voices will not come near it.

- id: copper_ring
  name: Copper Ring
  unknown_name: dull trinket
  slot: accessory
  rarity: common
  effects: [might: 1]
  flavour: It turns the finger green and the fist hard.

- id: amulet_of_fortune
  name: Amulet of Fortune
  unknown_name: glinting trinket
  slot: accessory
  rarity: uncommon
  effects: [cunning: 1, crit: 8]
  flavour: Lucky for each of its owners in turn.

- id: ring_of_shadows
  name: Ring of Shadows
  unknown_name: cold trinket
  slot: accessory
  rarity: rare
  effects: [cunning: 2, crit: 10, surge: {amount: 5, chance: 20}]
  flavour: Sometimes your shadow strikes a moment before you do.
