# The numbers and words that hold at every table of the Breach.
room: 11
turn_seconds: 90

tags: [Agility, Arcane, Combat, Endurance, Logic, Perception, Social, Technology]
resonance_tags: [Threat, Boon, Horror, Cyberpunk, Platformer]
threat_tag: Threat
challenge_kinds: [Haunting, Hazard, Lock, Riddle, Sentry, Swarm]

hand_size: 5
drive_per_refresh: 6
keep_unspent_drive: false
gear_slots: 3
replace_cost: 1
quarantine_cost: {body: 2, agility: 2}

challenge_deck: 8-10
resonance_deck: 8-12
boss_tags: 4-6
strong_success_notes: 1

headquarters:
  refusal_price: 6
  slot_price: 3
  ability_price: 6
  unlock_price: 9
  most_gear_slots: 5
  swaps: 3
  most_copies: 4
  slots_kept_clear: 2
  head_start: {body: 1, mind: 1, agility: 1}
