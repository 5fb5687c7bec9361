# This world's own rules. They replace the server's defaults.
world:
  name: Frostfang
  start_room: 1
  death_room: 75
  tutorial_quest: 1-start
  # The first quests pay for the first weapon.
  start_bank: 0
timing:
  # Short enough that an even fight lasts 15 to 40 seconds.
  round_ms: 2500
combat:
  # Short enough that a player who flees and rests comes back to calm squirrels.
  grudge_rounds: 6
  # Squirrels never attack first, however saintly hunting them has made you.
  alignment_gap: 200
recovery:
  rest_percent: 8
death:
  # Death is immediate: nobody lies bleeding.
  health: 0
