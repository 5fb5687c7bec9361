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

/**
 * Answers the things that people try on a ceiling.
 * @param {string} cmd
 * @param {string} rest
 * @param {Actor} user
 * @returns {boolean}
 */
function onCommand(cmd, rest, user) {
  if (cmd === 'listen') {
    user.SendText('Chittering, directly overhead.');
    return true;
  }
  const isPushing = ['open', 'push', 'go'].includes(cmd) && /trap|door|ceiling|hole/i.test(rest);
  if (isPushing || (cmd + rest).toLowerCase() === 'trapdoor') {
    user.Command('climb up');
    return true;
  }
  return false;
}
