// Tells visitors whether the King is at home. His chance of appearing is in the YAML file.

const KING = 83;
const CROWN = 100;

/**
 * @param {Actor} user
 * @param {Room} room
 */
function onEnter(user, room) {
  if (room.GetMobs(KING).length > 0) {
    user.SendText('<ansi fg="alert">The chittering stops. One eye turns towards you.</ansi>');
  } else if (user.HasItemId(CROWN)) {
    user.SendText('The throne is empty. Technically, it is yours.');
  } else {
    user.SendText('The throne is empty. The King may hold court after the next change of shift.');
  }
}

/**
 * @param {string} rest
 * @param {Actor} user
 * @returns {boolean}
 */
function onCommand_bow(rest, user) {
  user.SendText('You bow to the throne. A nut hits you on the back of the head, graciously.');
  return true;
}

/** @param {Room} room */
function onReset(room) {
  room.SendText(room.GetMobs(KING).length > 0
    ? 'Somebody blows a fanfare on a blade of grass. The King is holding court.'
    : 'A courtier dusts the empty throne, and tries it for size when nobody is looking.');
}

/**
 * The throne is not for resting in.
 * @param {string} rest
 * @param {Actor} user
 * @returns {boolean}
 */
function onCommand_sit(rest, user) {
  if (!/throne|hat/i.test(rest)) return false;
  user.SendText('You fit about a tenth of yourself into the hat. That tenth feels very grand.');
  return true;
}
