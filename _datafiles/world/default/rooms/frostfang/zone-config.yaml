name: Frostfang
roomid: 1
idlemessages:
  - It begins to snow, on top of the snow.
  - Somewhere an icicle lets go, and somebody swears.
  - A bundle of scarves hurries past, with a citizen somewhere inside it.
  - The town clock clears its throat and thinks better of it.
