roomid: 28
zone: Frostfang
title: The Yeti's Cave
description: >-
  Somebody has gone to great trouble not to be believed in, and here you are in his cave. There
  is an armchair made of ice, a tidy pile of bones and a scrapbook.
exits:
  south:
    roomid: 27
nouns:
  armchair: It faces away from the entrance.
  ice: ':armchair'
  chair: ':armchair'
  bones: Explorers, filed by year.
  pile: ':bones'
  scrapbook: >-
    Blurred sketches of himself, cut from the newspapers. He has ringed the word "abominable"
    and written "hurtful".
  cave: One bedroom, no neighbours. It was perfect.
  trouble: ':cave'
idlemessages:
  - Water drips, freezes and lands with a tink.
spawninfo:
  - mobid: 8
    respawnrate: 2 real minutes
    message: The yeti stoops in, sees that he has company, and sighs.
