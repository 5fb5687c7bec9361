room: 1
sides: 6
goal: 50
