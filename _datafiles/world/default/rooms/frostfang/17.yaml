roomid: 17
zone: Frostfang
title: Pigeon Court
description: >-
  Tenements lean together over the court, and every ledge is white with something other than
  snow. A dovecote in the corner has been taken over by a rougher element. Washing flaps to the
  east, although there is no wind.
exits:
  east:
    roomid: 18
  west:
    roomid: 15
nouns:
  tenements: The residents go in and out under trays.
  court: ':tenements'
  ledge: Best not.
  snow: ':ledge'
  dovecote: The doves pay two crusts a week, and nothing happens to it.
  corner: ':dovecote'
  element: ':dovecote'
  washing: A shirt sees you looking, and rolls up its sleeves.
  wind: There isn't any. That is the worrying part.
spawninfo:
  - mobid: 2
    count: 3
    respawnrate: 45 real seconds
    message: A surly pigeon lands like a dropped pudding.
