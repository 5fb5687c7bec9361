name: Squirrel Tree
roomid: 4001
reset: 30 real minutes
resetmessage: A shudder runs through the great oak, and a thousand small claws change shifts.
# The number in a callforhelp command is how many helpers come, not how far it carries.
callforhelp: count
idlemessages:
  - The whole tree creaks, like a ship made of one plank.
  - A shell rattles down from somewhere above, hitting everything on the way.
  - Behind the bark, something says something about you.
