name: Tallow Deep
roomid: 1
reset: 20 real minutes
resetmessage: Somewhere below, cooling wax ticks and settles.
