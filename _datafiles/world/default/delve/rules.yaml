# The numbers that hold in every dungeon. docs/delve-format.md explains the files of this folder.

camp:
  room: 38
  name: The Last Fire
  description: >-
    One fire burns at the lip of a stair, far under Frostfang. The Merchant counts his stock, the
    Chronicler rules her pages, and neither looks at the dark.
  welcome: >-
    The Chronicler dips her pen. "New? Then listen. Each floor has a waystone that will send you
    home with all you carry, and a stair to something richer. Die, and you wake here with little
    but your lessons. Everyone in this book went one floor too far."
  healer: The camp healer presses a potion into your hand. "You'll need it."
  identify: 25

start:
  class: mercenary
  gold: 50
  weapon: rusty_sword
  gear: [tattered_leathers]
  potion: healing_potion

character:
  base_hp: 35
  hp_per_vigor: 5
  hp_per_level: 5
  xp_per_level: 100
  max_level: 20
  points_per_level: 1
  resist_per_vigor: 5
  resist_cap: 40
  armour_cap: 40
  outgrown_xp: 50
  outgrown_gold: 70
  lesson: 10

crit: {base: 5, per_cunning: 3, soft_cap: 10, past_soft_cap: 1.5, cap: 65, multiplier: 2.5}

knowledge:
  figures: {fights: 6, deaths: 1}
  nature: {fights: 15, deaths: 2}
  lore: {fights: 25, deaths: 3}
  hints: {fights: 3, deaths: 1}

combat:
  stamina: 4
  regain: 2
  light_cost: 1
  heavy_cost: 3
  block_cost: 1
  dodge_cost: 1
  heavy: 2
  heavy_on_slow: 2.5
  pierce: 25
  stagger: 50
  block: 50
  fast_attacks: 1
  ambush_attacks: 2
  flee_from_turn: 2

ranks:
  basic: {flee: 70, drop: 15, dread: 1}
  elite: {flee: 50, drop: 25, dread: 3}
  boss: {drop: 40, dread: 5}

statuses:
  poisoned: {amount: 3, adds: 3, most: 6}
  bleeding: {amount: 2, adds: 1, most: 5}
  weakened: {amount: 25, adds: 3, most: 6}

capacity: {pack: 8, belt: 3, stack: 5, stash: 12, bring: 2}

loot:
  slots: {weapon: 30, armour: 25, helm: 20, accessory: 25}
  consumable: 20
  upgrade_per_dread: 0.5
  curse_bonus: 30

chests:
  pick: {alarm: 0}
  force: {tiers: 1, alarm: 30, locked_alarm: 50}
  smash: {tiers: 1, second_item: 15, alarm: 100}
  locked_rarity: uncommon
  ornate_items: 2

scouting:
  further: 5
  peek: 8
  rarity: 12
  picking: {0: 60, 5: 70, 10: 80}

merchant:
  description: '"No credit," he says. "You understand."'
  rotating: 2-3
  accessories:
    1: {slots: 1, rarities: [common]}
    5: {slots: 1-2, rarities: [common, uncommon]}
    10: {slots: 2, rarities: [uncommon]}
  asks: {common: 80-100, uncommon: 150-180}
  pays: {common: 40, uncommon: 75, rare: 140}
  unidentified: 50
  consumables: 50
  buyback: 3
  buyback_markup: 50

dread:
  rest: 25
  least: 10
  rooms: 5
  wandering: 1
  descent: 5
  fled: 5
  cornered: 2
  desperation: 20
  moods:
    0: {name: Calm}
    50:
      name: Uneasy
      onset: The edges of things will not keep still. You are Uneasy.
      lie_rate: 5
      blur: 20
      skew: 0
      wrong_exits: 5
    70:
      name: Shaken
      onset: You count your fingers, and then count them again. You are Shaken.
      lie_rate: 15
      blur: 20
      skew: 30
      hidden_exits: 30
    85:
      name: Terrified
      onset: Every doorway is the same black mouth. You are Terrified.
      lie_rate: 25
      blur: 20
      hidden_exits: 100
  whispers:
    - Someone says your name, kindly, from inside the wall.
    - Footsteps stop a moment after yours do.
    - Far overhead, you hear the camp packing up.
    - '"One more room," says a voice very like your own.'
    - Something small is being dragged, slowly, just behind you.
    - A chest clicks open somewhere near.
    - You hear the Chronicler's pen strike out a line.
    - There is breathing here. You hold yours, and it waits too.
    - Coins spill across a floor, and go on spilling.
    - A child is counting down from ten, and has reached four.

watcher:
  enemy: watcher
  warnings:
    85: Something vast has noticed you.
    90: It is close now. Leave, or find some calm, while you still can.
  stun_damage: 20
  stun_moves: 2
  stuns: 2
  enraged_damage: 75
  enraged_attacks: 1
