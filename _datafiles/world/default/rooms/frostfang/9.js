/**
 * The second clue in the Great Nut Robbery. Returns nothing, so the look itself still happens.
 * @param {string} rest
 * @param {Actor} user
 */
function onCommand_look(rest, user) {
  if (/track|print|snow/i.test(rest) && user.HasQuest('3-tracks')) {
    user.GiveQuest('3-shells');
  }
}

/**
 * The drainpipe is scenery.
 * @param {string} rest
 * @param {Actor} user
 * @returns {boolean}
 */
function onCommand_climb(rest, user) {
  user.SendText('The drainpipe looks you up and down, and comes away from the wall a little.');
  return true;
}
