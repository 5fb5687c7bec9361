# The deck.
- id: haymaker
  name: Haymaker
  cost: {body: 2, any: 1}
  tags: [Combat]
  flavour: Subtlety, delivered at speed.

- id: grit
  name: Grit
  cost: {body: 3}
  tags: [Endurance]
  flavour: It only hurts if you stop.

- id: loom
  name: Loom
  cost: {body: 2, mind: 1}
  tags: [Social]
  flavour: No threat was made. None was needed.

- id: shoulder_charge
  name: Shoulder Charge
  cost: {body: 3, agility: 1, any: 1}
  tags: [Combat, Agility]
  flavour: The door was not consulted.

- id: war_cry
  name: War Cry
  cost: {body: 3, mind: 1, any: 1}
  tags: [Combat, Social]
  flavour: An opening offer.

- id: stand_watch
  name: Stand Watch
  cost: {body: 1, mind: 1, any: 1}
  tags: [Perception]
  flavour: Nothing moves. It had better not.

- id: percussive_repair
  name: Percussive Repair
  cost: {body: 3}
  tags: [Technology]
  flavour: It is all in knowing where to hit it.

- id: cold_iron
  name: Cold Iron
  cost: {body: 3, mind: 1, any: 1}
  tags: [Combat, Arcane]
  flavour: Older than magic, and unimpressed by it.

- id: last_stand
  name: Last Stand
  cost: {body: 4, any: 2}
  tags: [Combat, Endurance, Social]
  flavour: The fourth this week.

- id: vault_the_wall
  name: Vault the Wall
  cost: {body: 1, agility: 1, any: 1}
  tags: [Agility]
  flavour: Armour and all.

- id: wide_sweep
  name: Wide Sweep
  cost: {body: 3, any: 1}
  tags: [Combat]
  perfect_counter: Swarm
  flavour: No need to aim.

- id: second_wind
  name: Second Wind
  effects: [gain_drive: {body: 1}, draw: 1]
  flavour: Not tired. Resting aggressively.

- id: rally
  name: Rally
  cost: {body: 1, any: 1}
  effects: [draw: 1]
  target: each_hero
  flavour: On your feet, the lot of you.

- id: tower_shield
  name: Tower Shield
  cost: {body: 2}
  ongoing: [more_drive: {body: 1, agility: 1}]
  flavour: Also a table, a sledge and a roof.

# The reserve.
- id: scarred_knuckles
  name: Scarred Knuckles
  cost: {body: 2}
  ongoing: [grant_tag: {tag: Social, with: Combat}]
  flavour: They make the introductions.

- id: siege_craft
  name: Siege Craft
  cost: {body: 3, mind: 1, any: 1}
  tags: [Combat, Technology]
  flavour: Engineering, with a grudge.

- id: battle_plan
  name: Battle Plan
  cost: {body: 3, mind: 1, any: 1}
  tags: [Combat, Logic]
  flavour: Step one is the same as step two.

# Abilities of tier 1, 2 and 3.
- id: force_the_issue
  name: Force the Issue
  cost: {body: 1, any: 2}
  effects: [change_tag: Combat]
  flavour: It was a riddle when we got here.

- id: iron_lungs
  name: Iron Lungs
  ongoing: [more_drive: {body: 1, mind: 1}]
  flavour: Breathing is a skill like any other.

- id: hold_the_line
  name: Hold the Line
  cost: {body: 2}
  effects: [quarantine]
  flavour: Whatever it is, it can wait outside.
