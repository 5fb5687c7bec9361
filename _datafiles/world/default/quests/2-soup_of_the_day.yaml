questid: 2
name: Soup of the Day
description: Carry hot soup from the inn to the sentry, while it is still a liquid.
steps:
  - id: start
    description: Take the soup to Pell, the sentry at the North Gate.
    hint: >-
      From the inn go <ansi fg="command">east</ansi>, <ansi fg="command">north</ansi>,
      <ansi fg="command">north</ansi>, then <ansi fg="command">give soup sentry</ansi>.
  - id: report
    description: Pell will live. Let Marta know.
    hint: >-
      From the gate go <ansi fg="command">south</ansi>, <ansi fg="command">south</ansi>,
      <ansi fg="command">west</ansi>, then <ansi fg="command">talk innkeeper</ansi>.
  - id: end
    description: The soup got through.
    hint: >-
      The constable needs help too: go <ansi fg="command">east</ansi>,
      <ansi fg="command">east</ansi>, <ansi fg="command">south</ansi>, then
      <ansi fg="command">talk constable</ansi>.
rewards:
  experience: 1000
  gold: 25
  itemid: 30002
  playermessage: >-
    Marta pays you, and adds a pie that she says wants eating before it gets any ideas.
