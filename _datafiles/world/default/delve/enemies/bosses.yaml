- id: bone_colossus
  name: Bone Colossus
  appears: The far wall takes a step toward you. It is made of everyone.
  rank: boss
  hp: 100
  hp_from_level: {10: 120}
  damage: 18-24
  speed: slow
  poise: {rolls: 2, turns: 3}
  xp: 150
  gold: 50-75
  title: Colossus-Slayer
  lore: Forty thousand were laid here without their names. This is them, asking.
  moves:
    - text: Ground Slam! The foot comes down, and the floor leaps.
      turn: 10
      every: 12
      hits: 1
      damage: 15-20
      inflicts: {status: stunned, chance: 50}
      telegraph: The Colossus lifts its foot...
      hint: "A lifted foot is one hit that may stun: dodge it."
    - text: It draws itself up to its full height, and does not strike.
      turn: 2
      every: 3
      hits: 0
      hint: "After a single strike it always pauses: attack freely."
    - text: Crushing Blow! Both fists fall.
      turn: 3
      every: 3
      hits: 2
      telegraph: The Colossus raises both fists...
      hint: "Raised fists are two hits: block them."

# rules.yaml makes this the Watcher.
- id: watcher
  name: Watcher
  appears: The dark opens its eye. Every way out slams shut.
  rank: boss
  hp: 999
  damage: 50
  xp: 0
  gold: 0
  lore: It was here before the first grave was dug. The graves were dug to give it something else to look at.
