- id: plague_rat
  name: Plague Rat
  appears: A rat the size of a dog pours out of a skull, wet with sores.
  floors: {ossuary: 1-3}
  hp: 12-15
  damage: 5-8
  speed: fast
  inflicts: {status: poisoned, chance: 30}
  xp: 5
  gold: 3-5
  tip: The rats always bite first. One heavy blow sees to it that they never bite twice.
  lore: They came for the plague dead, and have been carrying them about ever since.

- id: ghoul
  name: Ghoul
  appears: A ghoul looks up from its meal, and decides that you are fresher.
  floors: {ossuary: 1-4}
  hp: 22-26
  damage: 8-12
  xp: 10
  gold: 5-8
  tip: Two heavy blows in a row, if you start fresh. No ghoul has stood up to that.
  lore: The sextons were walled in with their work. They have kept at it, after a fashion.

- id: plague_ghoul
  name: Plague Ghoul
  appears: You smell it first. A swollen ghoul wades toward you, dripping.
  floors: {ossuary: 2-3}
  hp: 16-20
  damage: 6-10
  inflicts: {status: poisoned, chance: 30}
  xp: 12
  gold: 6-9
  tip: A raised guard won't keep out poison. Step aside instead, or kill it and be cured.
  lore: Even the other ghouls would not eat from the lower pits. These did.

- id: skeleton_archer
  name: Skeleton Archer
  appears: A bowstring creaks. The skeleton behind it has had a long time to aim.
  floors: {ossuary: 2-4}
  hp: 14-18
  damage: 10-14
  crit: 10
  xp: 12
  gold: 6-9
  tip: One arrow in ten finds the heart. The archers are brittle, so don't let them count.
  lore: Posted to keep the sick from climbing out, and never relieved.

- id: armored_ghoul
  name: Armored Ghoul
  appears: A ghoul clanks upright, wearing the last delver who came this way.
  floors: {ossuary: 4-5}
  hp: 22-26
  damage: 10-14
  speed: slow
  armour: 15
  xp: 15
  gold: 8-12
  tip: Slow things can't brace. A heavy blow hurts them more, and gets through their plate.
  lore: It does not know what armour is for. It saw that the ones who wore it lasted longer.

- id: shadow_stalker
  name: Shadow Stalker
  appears: Your shadow has one arm too many.
  floors: {ossuary: 4-5}
  hp: 20-25
  damage: 14-18
  speed: fast
  ambush: true
  xp: 18
  gold: 10-14
  tip: Down deep, something cuts twice before you see it. Heal before you open a door.
  lore: When a delver's torch goes out for good, the shadow has to go somewhere.

- id: corpse_shambler
  name: Corpse Shambler
  appears: Several people stand up at once, in the same body.
  floors: {ossuary: 3-5}
  hp: 30-35
  damage: 6-10
  speed: slow
  relentless: true
  xp: 15
  gold: 7-10
  tip: You'll never stagger a shambler. It hits softly, though, and a heavy blow tells.
  lore: They were buried in haste, in one sheet, and have not been able to agree on lying down.
