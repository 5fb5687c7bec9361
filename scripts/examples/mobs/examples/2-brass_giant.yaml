mobid: 2
zone: Clock Tower
maxwander: 0
character:
  name: brass giant
  description: It was built to strike the hours, and is willing to branch out.
  level: 8
  gold: 40
  stats:
    # Enough health for each phase to last a few rounds.
    vitality:
      training: 10
