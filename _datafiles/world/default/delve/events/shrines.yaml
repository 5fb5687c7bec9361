- id: blood_altar
  name: The Blood Altar
  description: The basin is full to the brim, and has been for centuries. Coins lie at the bottom.
  floors: {ossuary: 3-5}
  choices:
    - label: Drink
      text: It is warm, and it goes to your arms.
      does: [boon: red_strength, dread: 15]
    - label: Wash your hands
      text: They come out red to the wrist, and itching for locks.
      does: [boon: red_fortune, dread: 10]
    - label: Gaze
      text: The surface shows this floor from above, and a small figure bent over a basin.
      does: [map, dread: 5]
    - label: Loot the coins
      text: You go in to the shoulder. Something lets go of them, one finger at a time.
      does:
        - gold: 50
        - afflict: {status: cursed, chance: 35}

- id: white_shrine
  name: The White Shrine
  description: One candle burns before a worn stone face. Nothing down here has dared to blow it out.
  floors: {ossuary: [3, 5]}
  choices:
    - label: Pray
      text: Nobody answers, but it is the silence of someone listening.
      does: [cleanse, dread: -20]
    - label: Touch the flame
      text: It does not burn. A coolness runs up your arm and stays.
      does: [boon: white_ward]
    - label: Offer gold
      text: When you look up from the bowl, something stands beside the candle.
      gold: 50
      does: [rare_consumable]

- id: forbidden_text
  name: A Forbidden Text
  description: A book lies open on a lectern, chained shut on every side but this one. It is a list of your belongings.
  floors: {ossuary: 2-5}
  choices:
    - label: Read
      text: It gives the true name of each thing, and who will have it after you.
      does: [identify_all, dread: 8]
