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
