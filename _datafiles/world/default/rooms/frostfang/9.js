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
