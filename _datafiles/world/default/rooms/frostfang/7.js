/**
 * The first clue in the Great Nut Robbery. Returns nothing, so the look itself still happens.
 * @param {string} rest
 * @param {Actor} user
 */
function onCommand_look(rest, user) {
  if (/sack|crumb/i.test(rest) && user.HasQuest('3-start')) {
    user.GiveQuest('3-tracks');
  }
}
