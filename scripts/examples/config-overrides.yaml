world:
  name: The Clock Tower
  start_room: 1
