roomid: 38
zone: Frostfang
title: The Delvers' Camp
description: >-
  The stair ends in a vault where three tents huddle round a brazier. A merchant dozes on his
  stock, a chronicler rules lines in a ledger, and neither looks at the arch in the far wall, out
  of which the dark breathes, slowly, in and out.
nomobs: true
exits:
  up:
    roomid: 16
nouns:
  arch: Finger bones are set in the mortar, all pointing back the way you came.
  dark: ':arch'
  wall: ':arch'
  brazier: So this is what keeps the flagstone warm. Somebody's socks are drying on it.
  tents: One for the merchant, one for the chronicler, and one for things nobody came back for.
  vault: ':tents'
  merchant: He sleeps with one eye open, and it is pricing your boots. He trades once you delve.
  stock: ':merchant'
  chronicler: She has a column for those who go down and a column, much narrower, for the others.
  ledger: ':chronicler'
  stair: Forty steps, worn far more on the side that people go down by.
idlemessages:
  - The brazier's flames lean towards the arch, and then think better of it.
  - The chronicler sighs, and crosses something out.
