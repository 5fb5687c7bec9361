world:
  name: Tallow Deep
  start_room: 1
