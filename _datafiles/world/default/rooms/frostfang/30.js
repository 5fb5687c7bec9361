const CHAPTERS = ['thaw', 'snowball'];

/**
 * Teaches the primer's spells to anyone who can cast.
 * @param {string} rest
 * @param {Actor} user
 * @returns {boolean}
 */
function onCommand_study(rest, user) {
  if (user.GetSkillLevel('cast') < 1) {
    user.SendText('The letters shuffle away from you. <ansi fg="command">train cast</ansi> first.');
    return true;
  }
  const learnt = CHAPTERS.filter((spell) => user.LearnSpell(spell));
  user.SendText(learnt.length > 0
    ? 'You read until your eyebrows smoke. Type <ansi fg="command">spells</ansi> to see what stuck.'
    : 'You know both chapters already. The rest is an index.');
  return true;
}
