roomid: 7
zone: Frostfang
title: The Nut Market
description: >-
  This was the richest nut market in the north until about Tuesday. Empty sacks slump around a
  great pair of scales, and a poster flaps on a post. The door of the Commons stands open to the
  north, and an alley runs east.
exits:
  north:
    roomid: 1004
  east:
    roomid: 9
  west:
    roomid: 6
nouns:
  sacks: >-
    Each has been opened from above, with teeth, and folded afterwards. A dribble of crumbs
    leads east.
  tuesday: A bad day for nuts. It was a bad day for everything, but it usually is.
  crumbs: Hazelnut, heading east at speed.
  scales: One pan holds a ten-pound weight. The other holds a very small, very rude drawing.
  drawing: It is of the constable. The tail is artistic licence.
  poster: >-
    STOLEN: ALL THE NUTS. Information to the constable, west then south. Somebody has nibbled
    off the reward.
  post: ':poster'
  market: Four hundred years of walnuts, hazels and cobs, and now not enough to fill a tooth.
  nut: ':market'
  door: A public hall, with a tree on top. Nobody remembers which came first.
  commons: ':door'
  alley: Narrow, dripping and full of clues.
