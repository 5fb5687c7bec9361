# The zone's settings. Its rooms are all those that give this name as their `zone`.
name: {{zone}}
roomid: {{room1}}

# At each reset, whatever was killed or taken comes back. Without `real`, it would be game time.
reset: 10 real minutes
resetmessage: A breeze passes through, and puts everything back where it was.

# Shown now and then, in rooms that have none of their own.
idlemessages:
  - Somewhere out of sight, a wheelbarrow squeaks guiltily.
