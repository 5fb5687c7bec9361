roomid: 4004
zone: Squirrel Tree
title: Mid-Trunk Hub
description: >-
  The trunk forks here in a great knotted chamber, with boughs leading off to the northwest and
  northeast. A royal portrait has been chewed into the heartwood. Beside it hangs a curtain of
  moss, which stirs in a draught that has no business being there.
exits:
  northeast:
    roomid: 4006
  northwest:
    roomid: 4005
  down:
    roomid: 4003
  passage:
    roomid: 4007
    lock:
      lockid: squirrel-passage
      difficulty: 14
      sequence: SEARCH
    foundmessage: >-
      Behind the moss you find a narrow <ansi fg="command">passage</ansi>, marked ROYALTY ONLY.
      It goes steeply up, and you will not be able to turn round in it.
    exitmessage: You wriggle up through the dark and pop out at the top like a cork.
nouns:
  trunk: Every road in the kingdom meets here, and so does everyone who hears a shriek.
  chamber: ':trunk'
  hub: ':trunk'
  boughs: >-
    Both are as wide as a street. The one to the northeast has had more traffic, most of it
    grovelling.
  portrait: >-
    One eye, many scars and a crown. The artist has flattered him, presumably in order to live.
  heartwood: ':portrait'
  moss: >-
    It is worn bald along one edge, as if something stout squeezed past it daily. It might
    reward a <ansi fg="command">search</ansi>.
  curtain: ':moss'
  draught: It smells of open sky and nuts. It is coming from behind the moss.
  business: ':draught'
spawninfo:
  - mobid: 82
    count: 1-2
