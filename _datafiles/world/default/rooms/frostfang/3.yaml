roomid: 3
zone: Frostfang
title: The North Gate
description: >-
  The town wall is twenty feet high and stops shortly on either side of the gate, where the
  money ran out. A sentry box huddles beside a brazier. The road goes north into the wilds, past
  a warning.
exits:
  north:
    roomid: 19
  south:
    roomid: 2
nouns:
  wall: Impregnable, from directly in front.
  town: ':wall'
  side: ':wall'
  feet: ':wall'
  gate: Frozen open since the year it was hung.
  money: Gone. There was an inquiry, which used up the rest.
  box: >-
    The box is exactly the size of one sentry, who has been scratching off the days inside it
    and has run out of box.
  sentry: ':box'
  brazier: It holds one coal, which is signed for.
  coal: Property of the council. Do not enjoy.
  road: White, with white bits.
  wilds: ':road'
  warning: >-
    BEYOND THIS GATE: GEESE. Not advised below level 3. Try the pigeons and laundry south of the
    square first.
  sign: ':warning'
spawninfo:
  - mobid: 14
    respawnrate: 30 real seconds
    message: Pell the sentry trudges back to his post.
