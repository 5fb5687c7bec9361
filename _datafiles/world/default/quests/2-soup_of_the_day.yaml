questid: 2
name: Soup of the Day
description: Carry hot soup from the inn to the sentry, while it is still a liquid.
giver: 11
shared: true
offer: >-
  You have legs. Take this to young Pell at the North Gate, before he sets. If it speaks, do not
  answer.
remarks:
  - mobid: 14
    says: Halt. Or d-don't. If you pass the inn, would you ask Marta about my soup?
  - mobid: 14
    from: start
    says: >-
      Is there soup f-for me? Please type <ansi fg="command">give soup sentry</ansi>. I cannot
      move my arms. If you have lost it, Marta has m-more.
  - mobid: 14
    from: report
    says: I can feel my tongue again. It tastes awful. Thank you!
steps:
  - id: start
    description: Take the soup to Pell, the sentry at the North Gate.
    hint: >-
      From the inn go <ansi fg="command">east</ansi>, <ansi fg="command">north</ansi>,
      <ansi fg="command">north</ansi>, then <ansi fg="command">give soup sentry</ansi>.
    provides: 2
    reminder: That soup will not walk to the North Gate. It could, but I do not like to encourage it.
    bring: {itemid: 2, to: 14}
    label: Soup delivered
    reply: 'Bless you. Here is a secret: the ceiling of the Commons has hinges.'
  - id: report
    description: Pell drained the can, chewed, and slowly turned pink. He will live. Let Marta know.
    hint: >-
      From the gate go <ansi fg="command">south</ansi>, <ansi fg="command">south</ansi>,
      <ansi fg="command">west</ansi>, then <ansi fg="command">talk innkeeper</ansi>.
    talk: 11
    reply: He drank it? Well, well. And him with his whole life ahead of him.
  - id: end
    description: The soup got through.
    hint: >-
      The constable needs help too: go <ansi fg="command">east</ansi>,
      <ansi fg="command">east</ansi>, <ansi fg="command">south</ansi>, then
      <ansi fg="command">talk constable</ansi>.
    reminder: There is my soup runner. Sit anywhere that is not already somebody.
rewards:
  experience: 1000
  gold: 25
  itemid: 30002
  playermessage: >-
    Marta pays you, and adds a pie that she says wants eating before it gets any ideas.
