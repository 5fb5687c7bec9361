questid: 4
name: Three Geese Too Many
description: The warden wants three geese taught a lesson. Best at level 3 or above.
steps:
  - id: start
    description: Defeat three geese.
    hint: >-
      From the warden go <ansi fg="command">west</ansi>, then
      <ansi fg="command">attack goose</ansi>. <ansi fg="command">rest</ansi> between fights.
  - id: report
    description: Three geese down. Tell the warden, before they regroup.
    hint: Go back to the warden, east of the reeds, and <ansi fg="command">talk warden</ansi>.
  - id: end
    description: The geese have agreed to a ceasefire, which they are already breaking.
    hint: >-
      Snowmen to the <ansi fg="command">east</ansi> will see you to level 5. After that, look
      into the ceiling of the Commons.
rewards:
  experience: 1800
  gold: 60
  itemid: 20008
  playermessage: >-
    Brack hands you her spare gaiters. You can <ansi fg="command">wear gaiters</ansi> with
    pride, or at any rate with trousers.
