questid: 3
name: The Great Nut Robbery
description: Somebody has stolen every nut in Frostfang. The Watch is baffled, as usual.
giver: 15
shared: true
offer: >-
  Every nut in Frostfang, gone in a night. I have questioned the pigeons and got nothing but
  cheek. Go and look for clues, would you? You are a deputy now.
steps:
  - id: start
    description: Examine the scene of the crime, in the Nut Market.
    hint: >-
      From the Watch House go <ansi fg="command">north</ansi>, <ansi fg="command">east</ansi>,
      then <ansi fg="command">look sacks</ansi>.
    look: {roomid: 7, nouns: [sacks, crumbs]}
    reminder: &keep_at_it >-
      Keep at it. Type <ansi fg="command">quests</ansi> if you have lost the thread. I generally
      have.
  - id: tracks
    description: The sacks were opened with teeth. Follow the crumbs.
    hint: >-
      From the Nut Market go <ansi fg="command">east</ansi>, then
      <ansi fg="command">look tracks</ansi>.
    look: {roomid: 9, nouns: tracks}
    reminder: *keep_at_it
  - id: shells
    description: The thieves went over the roofs to the Commons.
    hint: >-
      From the alley go <ansi fg="command">west</ansi>, <ansi fg="command">north</ansi>, then
      <ansi fg="command">look shells</ansi>.
    look: {roomid: 1004, nouns: shells}
    reminder: *keep_at_it
  - id: report
    description: The nuts are above the ceiling of the Commons. Break it to the constable.
    hint: >-
      From the Commons go <ansi fg="command">south</ansi>, <ansi fg="command">west</ansi>,
      <ansi fg="command">south</ansi>, then <ansi fg="command">talk constable</ansi>.
    talk: 15
    reply: >-
      Above the ceiling? Organised? With a KING? Ah. My jurisdiction stops at the top of my helmet.
  - id: end
    description: Case closed, by the method of closing it.
    hint: >-
      At level 5, with good gear, <ansi fg="command">search ceiling</ansi> in the Commons. Until
      then, hunt south of the square, and at level 3 <ansi fg="command">talk warden</ansi>,
      three north of it.
    reminder: >-
      That case is closed. If a private citizen were to <ansi fg="command">search</ansi> the
      ceiling of the Commons, I would be looking the other way. Down, probably.
rewards:
  experience: 1300
  gold: 35
  playermessage: Dunnock writes "act of weather" in his notebook, and pays you to agree.
