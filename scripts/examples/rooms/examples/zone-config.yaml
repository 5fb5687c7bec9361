name: Clock Tower
roomid: 1
reset: 15 real minutes
