questid: {{quest}}
name: A Trowel for a Rustler
# `talk` to this mob starts the quest.
giver: {{mob}}
offer: Fetch me the trowel from the shed, and I shall leave the small ones.
# A player is at one step at a time, and doing what it says takes them to the next. Besides `visit`
# and `bring`, a step may have the goal `kill`, `talk` or `look`.
steps:
  - id: start
    description: Find the shed, east of the garden.
    visit: {{room3}}
  - id: fetch
    description: Give the trowel to a rustler.
    bring: {itemid: {{item}}, to: {{mob}}}
    reply: Lovely. You never saw me.
  - id: end
    description: The cabbages are leaving faster than ever.
# Paid at the step `end`.
rewards:
  experience: 100
  gold: 10
