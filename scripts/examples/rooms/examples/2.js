// A puzzle door: pull three levers in the right order, and it stays open until the zone resets.
//
// The progress is kept on the room, so everyone there works on the same puzzle. To give each player
// their own, keep it with `user.SetMiscCharacterData` instead.

const ORDER = ['black', 'red', 'white'];

/**
 * How many levers have been pulled in the right order.
 * @param {Room} room
 * @returns {number}
 */
function progress(room) {
  // Perm data lasts through a restart. A variable in this file is lost even when the file is edited.
  return room.GetPermData('levers') ?? 0;
}

/**
 * @param {Room} room
 * @returns {boolean}
 */
function isOpen(room) {
  return progress(room) === ORDER.length;
}

/**
 * A function named `onCommand_WORD` makes WORD a command in this room.
 * @param {string} rest What was typed after `pull`.
 * @param {Actor} user
 * @param {Room} room
 * @returns {boolean} True tells the game that the command has been dealt with.
 */
function onCommand_pull(rest, user, room) {
  const words = rest.toLowerCase().split(' ');
  const lever = ORDER.find((colour) => words.includes(colour));
  if (!lever) {
    user.SendText('Pull which lever: red, white or black?');
    return true;
  }
  if (isOpen(room)) {
    user.SendText('The levers have locked in place.');
    return true;
  }

  user.SendText(`You pull the ${lever} lever.`);
  // The ids after the text are those of players who should not see it.
  room.SendText(`${user.GetCharacterName(true)} pulls the ${lever} lever.`, user.UserId());

  if (lever !== ORDER[progress(room)]) {
    room.SetPermData('levers', 0);
    room.SendText('With a clang, all three levers spring back.');
  } else {
    room.SetPermData('levers', progress(room) + 1);
    room.SendText(isOpen(room) ? 'The round door rolls aside.' : 'Something clicks in the wall.');
  }
  return true;
}

/**
 * Taking an exit is a command too, however it was typed: `n`, `north` or `go north`.
 * @param {string} rest
 * @param {Actor} user
 * @param {Room} room
 * @returns {boolean} False lets the move go ahead.
 */
function onCommand_north(rest, user, room) {
  if (isOpen(room)) {
    return false;
  }
  user.SendText('The round door is shut.');
  return true;
}

/**
 * Shuts the door. Only this side is guarded, so nobody is trapped behind it.
 * @param {Room} room
 */
function onReset(room) {
  if (isOpen(room)) {
    room.SendText('The round door rolls shut.');
  }
  room.SetPermData('levers', 0);
}
