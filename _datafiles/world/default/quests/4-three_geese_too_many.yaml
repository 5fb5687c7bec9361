questid: 4
name: Three Geese Too Many
description: The warden wants three geese taught a lesson. Best at level 3 or above.
giver: 16
shared: true
offer: >-
  The geese have taken the pond, the boathouse and my lunch. Beat three of them. They can count
  to three, and it worries them. Get to level 3 first, mind, if you are not there. Try the
  pigeons, south of the square.
steps:
  - id: start
    description: Defeat three geese.
    hint: >-
      From the warden go <ansi fg="command">west</ansi>, then
      <ansi fg="command">attack goose</ansi>. <ansi fg="command">rest</ansi> between fights.
    kill: {mobid: 5, count: 3}
    label: Geese defeated
    # Characters who began the hunt when the goose had a script have their count under this name.
    oldcount: geese-beaten
    reminder: I can still hear honking. West, and do not let them get behind you.
  - id: report
    description: Three geese down. Tell the warden, before they regroup.
    hint: Go back to the warden, east of the reeds, and <ansi fg="command">talk warden</ansi>.
    talk: 16
    reply: Three! And you still have both knees. I could weep, if it did not freeze.
  - id: end
    description: The geese have agreed to a ceasefire, which they are already breaking.
    hint: >-
      Snowmen to the <ansi fg="command">east</ansi> will see you to level 5. After that, look
      into the ceiling of the Commons.
    reminder: They know your face now. They will teach it to their eggs.
rewards:
  experience: 1800
  gold: 60
  itemid: 20008
  playermessage: >-
    Brack hands you her spare gaiters. You can <ansi fg="command">wear gaiters</ansi> with
    pride, or at any rate with trousers.
