# The deck.
- id: hotwire
  name: Hotwire
  cost: {body: 1, mind: 1, any: 1}
  tags: [Technology]
  flavour: Red to blue, and stand well back.

- id: stun_rod
  name: Stun Rod
  cost: {body: 2, any: 1}
  tags: [Combat]
  flavour: It has one setting.

- id: night_shift
  name: Night Shift
  cost: {body: 2, any: 1}
  tags: [Endurance]
  flavour: Cold tea, and one more try.

- id: daemon_call
  name: Daemon Call
  cost: {mind: 2, any: 1}
  tags: [Arcane]
  flavour: Undocumented, for a reason.

- id: debug
  name: Debug
  cost: {body: 1, mind: 3, any: 1}
  tags: [Technology, Logic]
  flavour: The fault is on line one.

- id: arc_lash
  name: Arc Lash
  cost: {body: 2, mind: 2, any: 1}
  tags: [Technology, Combat]
  flavour: Not what the cable was sold for.

- id: truth_table
  name: Truth Table
  cost: {mind: 2, any: 1}
  tags: [Logic]
  flavour: Sixteen rows, and one of them is you.

- id: spring_heels
  name: Spring Heels
  cost: {body: 1, agility: 1, any: 1}
  tags: [Agility]
  flavour: Landing is planned for the next version.

- id: master_key
  name: Master Key
  cost: {body: 1, mind: 2, any: 1}
  tags: [Technology]
  perfect_counter: Lock
  flavour: Every lock ships with the same mistake.

- id: scrap_dive
  name: Scrap Dive
  cost: {body: 1}
  effects: [draw: 2, discard: 1]
  flavour: One world's wreckage.

- id: wake_the_daemon
  name: Wake the Daemon
  effects: [flip_up, add_tag: Arcane, add_tag: Logic]
  flavour: It knows the answer. It also knows your name.

- id: sensor_mast
  name: Sensor Mast
  cost: {mind: 1, body: 1}
  ongoing: [grant_tag: {tag: Perception, with: Technology}]
  flavour: It catches on doorways.

- id: voice_box
  name: Voice Box
  cost: {mind: 1, body: 1}
  ongoing: [grant_tag: {tag: Social, with: Technology}]
  flavour: Far more polite than its maker.

- id: shoulder_turret
  name: Shoulder Turret
  cost: {body: 2}
  ongoing: [grant_tag: {tag: Combat, with: Logic}]
  flavour: It draws its own conclusions.

- id: spare_battery
  name: Spare Battery
  cost: {any: 1}
  ongoing: [more_drive: {mind: 1}]
  flavour: Warm, and getting warmer.

- id: patch_in
  name: Patch In
  cost: {mind: 1, body: 1, any: 1}
  effects: [add_tag: Technology]
  flavour: Anything is a device, if you add a wire.

# The reserve.
- id: ghost_circuit
  name: Ghost Circuit
  cost: {mind: 3, agility: 1, any: 1}
  tags: [Technology, Arcane]
  flavour: It runs better since it died.

- id: gyro_boots
  name: Gyro Boots
  cost: {body: 1, agility: 1}
  ongoing: [grant_tag: {tag: Agility, with: Technology}]
  flavour: Upright, whatever you may prefer.

- id: signal_sweep
  name: Signal Sweep
  cost: {mind: 3, agility: 1, any: 1}
  tags: [Technology, Perception]
  flavour: Something is answering.

# Abilities of tier 1, 2 and 3.
- id: overdraw
  name: Overdraw
  effects: [draw: 2, gain_drive: {body: 1, mind: 1}, add_resonance: leftmost]
  flavour: The bill comes later.

- id: tight_code
  name: Tight Code
  ongoing: [first_card_cheaper: 1]
  flavour: The same, in half the lines.

- id: kill_process
  name: Kill Process
  cost: {mind: 3, body: 1}
  effects: [purge]
  flavour: Are you sure? Very.
