roomid: 6
zone: Frostfang
title: Market Row
description: >-
  Stalls line the row, selling ice, crushed ice and, for the tourists, ice in a box. A blue lamp
  marks the Watch House to the south, and steps lead down to the bank. Over the rooftops to the
  northeast looms an enormous tree.
exits:
  down:
    roomid: 29
  east:
    roomid: 7
  south:
    roomid: 8
  west:
    roomid: 1
nouns:
  northeast: ':tree'
  stalls: Trade is slow. The traders blame the competition, which falls from the sky for nothing.
  row: ':stalls'
  market: ':stalls'
  ice: Locally grown.
  box: ':ice'
  tourists: There was one. He is spoken of fondly.
  lamp: It is blue because of the cold.
  bank: It began as a drift, and people kept putting things in it.
  steps: ':bank'
  watch: ':lamp'
  house: ':lamp'
  tree: >-
    An oak the size of a cathedral, growing straight out of the roof of the Commons. It has no
    door at ground level, and yet it looks lived in.
  rooftops: ':tree'
