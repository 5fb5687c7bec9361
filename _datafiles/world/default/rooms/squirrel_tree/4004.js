// Hints at the hidden passage. The search itself belongs to the exit, in the YAML file.

/**
 * Gives each visitor one nudge a login.
 * @param {Actor} user
 */
function onEnter(user) {
  if (!user.GetTempData('felt-draught')) {
    user.SetTempData('felt-draught', true);
    user.SendText('A thread of cold air finds the back of your neck, from a wall with no gap in it.');
  }
}

/**
 * @param {string} rest
 * @param {Actor} user
 * @returns {boolean}
 */
function onCommand_listen(rest, user) {
  user.SendText('Behind the moss, the wind is whistling down something long and narrow.');
  return true;
}

/** @param {Room} room */
function onReset(room) {
  room.SendText('A small paw reaches out and tugs the curtain of moss straight.');
}

/**
 * The passage goes up, for those who have found it; and the moss invites meddling.
 * @param {string} cmd
 * @param {string} rest
 * @param {Actor} user
 * @returns {boolean}
 */
function onCommand(cmd, rest, user) {
  if (cmd === 'up') {
    user.Command('go passage');
    return true;
  }
  if (['move', 'push', 'pull', 'lift', 'open'].includes(cmd) && /moss|curtain/i.test(rest)) {
    user.Command('search');
    return true;
  }
  return false;
}
