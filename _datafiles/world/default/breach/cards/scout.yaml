# The deck.
- id: tumble
  name: Tumble
  cost: {agility: 1, any: 1}
  tags: [Agility]
  flavour: Falling, with a plan.

- id: thrown_knife
  name: Thrown Knife
  cost: {body: 1, agility: 1, any: 1}
  tags: [Combat]
  flavour: She would like it back afterwards.

- id: forced_march
  name: Forced March
  cost: {body: 1, agility: 2}
  tags: [Endurance]
  flavour: It is just over the next six hills.

- id: sharp_eyes
  name: Sharp Eyes
  cost: {agility: 1, any: 1}
  tags: [Perception]
  flavour: Third flagstone. Do not.

- id: rooftop_run
  name: Rooftop Run
  cost: {agility: 3, any: 1}
  tags: [Agility, Perception]
  flavour: The view is best just before the gap.

- id: snap_shot
  name: Snap Shot
  cost: {body: 1, agility: 2, any: 1}
  tags: [Combat, Agility]
  flavour: Loosed on the way past.

- id: fast_talk
  name: Fast Talk
  cost: {mind: 1, agility: 1, any: 1}
  tags: [Social]
  flavour: By the time they follow it, you have left.

- id: hedge_charm
  name: Hedge Charm
  cost: {mind: 1, agility: 2}
  tags: [Arcane]
  flavour: Rowan, red thread, and running.

- id: safe_path
  name: Safe Path
  cost: {agility: 2, any: 2}
  tags: [Agility]
  perfect_counter: Hazard
  flavour: Step where I step.

- id: slip_past
  name: Slip Past
  cost: {agility: 3, any: 1}
  tags: [Agility]
  perfect_counter: Sentry
  flavour: It must have been the wind.

- id: rummage
  name: Rummage
  cost: {agility: 1}
  effects: [draw: 2, discard: 1]
  flavour: It is in here somewhere.

- id: false_trail
  name: False Trail
  cost: {agility: 1}
  effects: [bury, look_ahead]
  flavour: Let it hunt for us over there.

- id: side_door
  name: Side Door
  cost: {agility: 2}
  effects: [change_tag: Agility]
  flavour: There is always a side door.

- id: deep_pockets
  name: Deep Pockets
  cost: {agility: 2}
  ongoing: [hand_size: 1]
  flavour: The coat weighs more than its owner.

# The reserve.
- id: spyglass
  name: Spyglass
  cost: {agility: 2}
  ongoing: [grant_tag: {tag: Perception, with: Agility}]
  flavour: Trouble, a good way off.

- id: tripwire
  name: Tripwire
  cost: {mind: 1, agility: 3, any: 1}
  tags: [Technology, Agility]
  flavour: The simplest machine there is.

- id: read_the_tracks
  name: Read the Tracks
  cost: {mind: 1, agility: 2, any: 2}
  tags: [Perception, Logic]
  flavour: Two went in. Three came out.

# Abilities of tier 1, 2 and 3.
- id: range_ahead
  name: Range Ahead
  cost: {agility: 1}
  effects: [look_ahead, filter: 1]
  flavour: Wait here.

- id: double_back
  name: Double Back
  cost: {agility: 1}
  effects: [bury]
  flavour: Not that way after all.

- id: light_feet
  name: Light Feet
  ongoing: [grant_tag: {tag: Agility}]
  flavour: The floor is hardly involved.
