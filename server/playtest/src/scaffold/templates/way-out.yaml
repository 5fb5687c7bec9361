  # Back to the rest of the world. An exit may have any name, not only a direction.
  out:
    roomid: {{start}}
