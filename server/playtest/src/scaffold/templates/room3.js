// The game calls a script's functions by their names. `onCommand_ring` runs when a player in this
// room types `ring`, and `onReset` when the zone resets.

const REWARD = 5;

/**
 * Pays whoever is first to ring the bell.
 * @param {string} rest What was typed after `ring`.
 * @param {Actor} user
 * @param {Room} room
 * @returns {boolean} True tells the game that the command has been dealt with.
 */
function onCommand_ring(rest, user, room) {
  // Kept on the room, because a variable would be forgotten at a restart, or when this file changes.
  if (room.GetPermData('rung')) {
    user.SendText('The bell clanks. Nothing else falls out.');
  } else {
    room.SetPermData('rung', true);
    user.AddGold(REWARD);
    user.SendText(`The bell clanks, and ${REWARD} gold drops out of it into your hand.`);
  }
  return true;
}

/** @param {Room} room */
function onReset(room) {
  room.SetPermData('rung', false);
}
