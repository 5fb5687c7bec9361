- id: alcove
  name: A Quiet Alcove
  description: A niche in the wall, dry and just your length. You try not to think about why.
  floors: {ossuary: 1-2}
  choices:
    - label: Sleep
      text: You lie down among the dead, and sleep almost as well.
      does: [heal_percent: 50, ambush: 20]
    - label: Rest
      text: You sit with your back to the stone and one eye open.
      does: [heal_percent: 25, ambush: 5]
    - label: Meditate
      text: You name the streets of Frostfang, one by one, until your hands are still.
      does: [dread: -15, ambush: 10]

- id: tainted_camp
  name: A Tainted Camp
  description: Four bedrolls lie round a fire that burns green. All four are still warm.
  floors: {ossuary: 4-5}
  choices:
    - label: Sleep
      text: You sleep, and dream somebody else's last dream.
      does: [heal_percent: 50, ambush: 40, dread: 10]
    - label: Rest
      text: You bind your wounds by the green light, facing outward.
      does: [heal_percent: 25, ambush: 20, dread: 5]
    - label: Track the killer
      text: The drag marks lead behind a hanging, and stop at a pair of feet.
      cunning: 10
      does: [challenge: rare]
