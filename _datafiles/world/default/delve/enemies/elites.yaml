- id: fleshweaver
  name: Fleshweaver
  appears: A tall thing sets down its needle, and measures you with its eyes.
  rank: elite
  floors: {ossuary: 4-5}
  hp: 40-50
  damage: 15-20
  speed: slow
  life_drain: {at: 50, damage: 10, heals: 15}
  xp: 35
  gold: 20-28
  tip: Half dead, the weaver mends itself with you. Dodge that, and it gets nothing.
  lore: The city's last surgeon swore that he would lose no more patients. He has lost none.

- id: bone_knight
  name: Bone Knight
  appears: A knight of fused bone salutes you, exactly as it was taught.
  rank: elite
  floors: {ossuary: 4-5}
  hp: 45-50
  damage: 18-24
  armour: 25
  xp: 45
  gold: 25-35
  tip: Never trade light blows with a knight. Strike heavy, dodge, and strike heavy again.
  lore: Its oath was "until death", and nobody has had the courage to tell it.
