/**
 * The last clue in the Great Nut Robbery. Returns nothing, so the look itself still happens.
 * @param {string} rest
 * @param {Actor} user
 */
function onCommand_look(rest, user) {
  if (/shell|floor/i.test(rest) && user.HasQuest('3-shells')) {
    user.GiveQuest('3-report');
  }
}
