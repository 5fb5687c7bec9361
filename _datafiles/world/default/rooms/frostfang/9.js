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
