questid: 3
name: The Great Nut Robbery
description: Somebody has stolen every nut in Frostfang. The Watch is baffled, as usual.
steps:
  - id: start
    description: Examine the scene of the crime, in the Nut Market.
    hint: >-
      From the Watch House go <ansi fg="command">north</ansi>, <ansi fg="command">east</ansi>,
      then <ansi fg="command">look sacks</ansi>.
  - id: tracks
    description: The sacks were opened with teeth. Follow the crumbs.
    hint: >-
      From the Nut Market go <ansi fg="command">east</ansi>, then
      <ansi fg="command">look tracks</ansi>.
  - id: shells
    description: The thieves went over the roofs to the Commons.
    hint: >-
      From the alley go <ansi fg="command">west</ansi>, <ansi fg="command">north</ansi>, then
      <ansi fg="command">look shells</ansi>.
  - id: report
    description: The nuts are above the ceiling of the Commons. Break it to the constable.
    hint: >-
      From the Commons go <ansi fg="command">south</ansi>, <ansi fg="command">west</ansi>,
      <ansi fg="command">south</ansi>, then <ansi fg="command">talk constable</ansi>.
  - id: end
    description: Case closed, by the method of closing it.
    hint: >-
      At level 5, with good gear, <ansi fg="command">search ceiling</ansi> in the Commons. Until
      then, hunt south of the square, and at level 3 <ansi fg="command">talk warden</ansi>,
      three north of it.
rewards:
  experience: 1300
  gold: 35
  playermessage: Dunnock writes "act of weather" in his notebook, and pays you to agree.
