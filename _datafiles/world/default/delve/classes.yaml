- id: mercenary
  name: Mercenary
  description: Paid by the day, and good at seeing the end of it.
  vigor: 3
  might: 3
  cunning: 3

- id: flagellant
  name: Flagellant
  description: You carried your terror home, and found that you missed it.
  vigor: 2
  might: 4
  cunning: 3
  effects:
    - frenzy: {amount: 25, under: 30}
  unlock: {extract_at_dread: 85}

- id: hollowed_one
  name: Hollowed One
  description: It looked into you, and took out the part that was afraid.
  vigor: 3
  might: 2
  cunning: 4
  effects: [dread_gain: -20, unbound]
  unlock:
    slain_by: {enemy: watcher, from_floor: 3}
