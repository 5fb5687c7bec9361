id: ossuary
name: the Ossuary
description: Five floors of Frostfang's dead, who were put down here in a hurry and have not settled.

# E is the entry, # a room, S the stairwell, and B a boss's lair.
layouts:
  hub: |2
      #
      |
    E-#-#-S
      |
      #
  loop: |
    E-#-#
    |   |
    #-#-S
  corridor: |
    E-#-#-#-S
          |
          #
  spine: E-#-#-#-#-#-#-S-B
combats_in_a_row: 2

stairwell:
  name: The Stairwell
  description: A waystone glows beside a stair that goes down. The dead keep away from it.

floors:
  # Floor 1
  - entry:
      name: The Charnel Steps
      description: The stair ends in a drift of small bones. Behind you the firelight is already a rumour.
    layouts: {hub: 80, loop: 20}
    rooms: {combat: 2, treasure: 1, event: 1, extra_combat: 50}
    xp: 1
    gold: 1
    outgrown_at: 6
    rarity: {common: 70, uncommon: 22, rare: 8}
    cursed: 5
    chests: {gold: 8-15, consumable: 20}
    scenery:
      - name: Hall of Shelves
        description: Skulls are shelved to the ceiling, sorted by someone who cared about size.
      - name: The Sexton's Room
        description: A spade, a stool, and a tally on the wall that runs out of wall.
      - name: A Dripping Vault
        description: Meltwater from the streets above ticks on the lid of a tomb.
      - name: The Paupers' Row
        description: No names here, only numbers, and some of those used twice.
      - name: A Chapel of Ribs
        description: The arches are ribs, and the candlesticks are best not looked at.

  # Floor 2
  - entry:
      name: The Plague Pits
      description: The air turns sweet. A door here was barred from this side, and then from the other.
    layouts: {hub: 50, loop: 50}
    rooms: {combat: 2, treasure: 1, event: 1, extra_combat: 50}
    xp: 1.5
    gold: 1
    outgrown_at: 11
    rarity: {common: 65, uncommon: 25, rare: 10}
    cursed: 10
    chests: {gold: 8-15, consumable: 20}
    scenery:
      - name: The Lime Pit
        description: White dust lies over long shapes, like snow over a ploughed field.
      - name: The Cart Yard
        description: Handcarts stand in a queue, still loaded, waiting their turn.
      - name: The Physicians' Walk
        description: Beaked masks hang from pegs, and turn a little as you pass.
      - name: A Scratched Cell
        description: The marks on the door begin at the height of a child.
      - name: The Vinegar Trough
        description: Coins lie in the dry trough, where the sick paid to be let out.

  # Floor 3
  - entry:
      name: The Drowned Crypts
      description: Black water covers the last step. From here down, the waystones ask a price.
    layouts: {loop: 60, corridor: 40}
    rooms: {combat: 2, treasure: 1, event: 1, extra_combat: 50}
    xp: 2
    gold: 1.2
    outgrown_at: 16
    rarity: {common: 55, uncommon: 28, rare: 17}
    cursed: 15
    chests: {gold: 15-25, consumable: 10, locked: 25}
    fee: {percent: 10, least: 15}
    scenery:
      - name: A Flooded Nave
        description: Coffins nudge each other in the aisle like boats at a quay.
      - name: The Sunken Bell
        description: It lies on its side in the water, and hums when you breathe.
      - name: The Weeping Wall
        description: Every carved face on it has worn two grooves down its cheeks.
      - name: A Family Vault
        description: Six places are laid at a stone table. Five are taken.
      - name: The Cistern
        description: Your reflection arrives a little after you do.

  # Floor 4
  - entry:
      name: The Marrow Halls
      description: No mason cut these walls. They have a grain, and they are faintly warm.
    layouts: {loop: 40, corridor: 60}
    rooms: {combat: 2, treasure: 1, event: 1, extra_combat: 50}
    xp: 3
    gold: 1.3
    outgrown_at: 16
    elites: {chance: 5, per_dread: 0.2}
    rarity: {common: 45, uncommon: 30, rare: 25}
    cursed: 20
    chests: {gold: 15-25, consumable: 10, locked: 25, ornate: 25, ornate_gold: 30-50}
    fee: {percent: 25, least: 25}
    scenery:
      - name: The Stitching Room
        description: Tables in rows, and on each a piece of work that is nearly finished.
      - name: The Knights' Vigil
        description: Empty niches line the hall. The dust in them has been disturbed.
      - name: A Lightless Gallery
        description: Your light reaches an arm's length, and comes back frightened.
      - name: The Armoury of the Lost
        description: Delvers' gear is hung up neatly, with room left for more.
      - name: A Hollow Bone
        description: You walk down the inside of it, and try not to guess the animal.

  # Floor 5
  - entry:
      name: The Long Spine
      description: One passage runs ahead, joint after joint. No waystone will take you home until what is at the end is dead.
    layouts: {spine: 100}
    rooms: {combat: 4, treasure: 1, event: 1}
    xp: 4
    gold: 1.5
    outgrown_at: 16
    elites: {chance: 5, per_dread: 0.2}
    rarity: {common: 35, uncommon: 30, rare: 35}
    cursed: 25
    chests: {gold: 20-35, consumable: 10, locked: 25, ornate: 25, ornate_gold: 30-50}
    fee: {percent: 25, least: 25}
    scenery:
      - name: A Vertebra
        description: The room is a ring of bone, and it shifts when something far off turns over.
      - name: The Stripped Shelves
        description: Every niche is empty. The bones have all gone on ahead of you.
      - name: The Wall of Names
        description: They have been chiselled off, one at a time, with great patience.
      - name: A Trembling Span
        description: Dust jumps on the floor in a slow and even beat.
      - name: The Tithe Room
        description: Teeth are heaped in the scales, and the scales are not satisfied.
      - name: The Last Lamp
        description: Someone hung it here to mark how far a person could get.
    boss:
      enemy: bone_colossus
      threshold:
        name: The Threshold Chamber
        description: Beyond this door there is no fleeing. A cracked waystone can still lift you one floor.
      lair:
        name: The Heart of the Ossuary
        description: The bones lie still at last. Where they stood, a waystone burns like a small dawn.
      advice: {hp: 80, dread: 50, damage: 15, potions: 2}
      warning: >-
        An old delver on the steps looks at your weapon. "Going down with that? I have seen
        better-armed corpses. Your choice."
