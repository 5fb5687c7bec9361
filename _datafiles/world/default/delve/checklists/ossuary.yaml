# The design's balance targets, which `chitter sim delve` measures. Several cannot be met by the
# design's own numbers; docs/delve.md says which. "About" is taken as within 20%.

dungeon: ossuary
minutes_per_room: 1.04

heroes:
  fresh: {level: 1, duels: true}
  geared: {level: 5, gear: [iron_longsword, chainmail_shirt], duels: true}
  veteran: {level: 10, gear: [iron_longsword, chainmail_shirt]}

trials:
  raid: {hero: fresh, floor: 2, runs: 1}
  standard: {hero: geared, floor: 4, runs: 1}
  clear: {hero: geared, floor: 5, runs: 1}
  deep: {hero: veteran, floor: 5, runs: 5}
  career: {hero: fresh, floor: 4, runs: 10}

targets:
  - name: "Turns to kill a Plague Rat (light)"
    target: 2-3
    red_under: 1.5
    red_over: 4
    measure: {turns: {enemy: plague_rat, hero: fresh, style: light}}
  - name: "Turns to kill a Ghoul (light)"
    target: 3-4
    red_under: 2.5
    red_over: 5
    measure: {turns: {enemy: ghoul, hero: fresh, style: light}}
  - name: "Turns to kill a Plague Ghoul (light)"
    target: 2-3
    red_over: 4
    measure: {turns: {enemy: plague_ghoul, hero: fresh, style: light}}
  - name: "Turns to kill an Armored Ghoul (heavy)"
    target: 2
    red_over: 3
    measure: {turns: {enemy: armored_ghoul, hero: fresh, style: heavy}}
  - name: "Turns to kill a Shadow Stalker (light)"
    target: 3
    red_under: 2.5
    red_over: 4
    measure: {turns: {enemy: shadow_stalker, hero: fresh, style: light}}
  - name: "Turns to kill a Corpse Shambler (light)"
    target: 3-4
    red_over: 6
    measure: {turns: {enemy: corpse_shambler, hero: fresh, style: light}}
  - name: "Turns to kill a Bone Knight (heavy)"
    target: 4-5
    red_under: 2.5
    red_over: 6
    measure: {turns: {enemy: bone_knight, hero: fresh, style: heavy}}
  - name: "% HP after a Ghoul (light)"
    target: 60-80
    red_under: 40
    red_over: 99
    measure: {hp_left: {enemy: ghoul, hero: fresh, style: light}}
  - name: "% HP after a Shadow Stalker (heavy)"
    target: 40-60
    red_under: 20
    red_over: 80
    measure: {hp_left: {enemy: shadow_stalker, hero: fresh, style: heavy}}
  - name: "% HP after a Bone Knight (heavy)"
    target: 40-60
    red_under: 20
    red_over: 80
    measure: {hp_left: {enemy: bone_knight, hero: fresh, style: heavy}}
  - name: "Turns to kill the Bone Colossus (heavy)"
    target: 8-12
    red_under: 6
    red_over: 15
    measure: {turns: {enemy: bone_colossus, hero: fresh, style: heavy}}
  - name: "% of attacks that are heavy"
    target: 20-40
    red_under: 10
    red_over: 60
    measure: {heavy_share: clear}
  - name: "% of defences that are blocks (about 50)"
    target: 40-60
    red_under: 20
    red_over: 80
    measure: {block_share: clear}
  - name: "Dread on leaving floor 4"
    target: 40-60
    red_under: 30
    red_over: 80
    measure: {dread: career}
  - name: "XP for a quick raid (about 90)"
    target: 72-108
    red_under: 50
    red_over: 150
    measure: {xp: raid}
  - name: "XP for a standard run (about 740)"
    target: 592-888
    red_under: 500
    red_over: 1000
    measure: {xp: standard}
  - name: "XP for a full clear (about 1,440)"
    target: 1152-1728
    red_under: 1000
    red_over: 2000
    measure: {xp: clear}
  - name: "% of floor 1's XP paid at level 10"
    target: 50
    red_over: 99
    measure: {xp_share: {enemy: ghoul, hero: veteran, style: heavy}}
  - name: "Levels an hour, from level 10"
    target: 1-2
    red_under: 0.5
    red_over: 3
    measure: {levels_per_hour: deep}
  - name: "Gold for a quick raid (about 70)"
    target: 56-84
    red_under: 40
    red_over: 100
    measure: {gold: raid}
  - name: "Gold for a standard run (about 220)"
    target: 176-264
    red_under: 140
    red_over: 300
    measure: {gold: standard}
  - name: "Gold for a full clear (about 320)"
    target: 256-384
    red_under: 190
    red_over: 400
    measure: {gold: clear}
  - name: "Gold spent at the Merchant, each run"
    target: 30-80
    red_under: 15
    red_over: 150
    measure: {gold_spent: career}
  - name: "Consumables bought, each run"
    target: 1-2
    red_under: 0.05
    red_over: 3.95
    measure: {consumables_bought: career}
  - name: "Accessories bought in 100 runs"
    target: 20-33
    red_under: 1
    red_over: 99
    measure: {accessories_bought: career}
