const TOPICS = {
  search:
    'Anyone may <ansi fg="command">search</ansi>. My pupils find. Type '
    + '<ansi fg="command">train search</ansi>, and then practise on a ceiling.',
  dual:
    'A weapon in each hand, and no shield to hide behind. Type '
    + '<ansi fg="command">train dual-wield</ansi>. It begins to pay at the second rank.',
  stats:
    'Those you may train anywhere. Vitality keeps you alive, speed lands your blows, and '
    + 'perception notices trap doors.',
  squirrels:
    'They hide a door as well as anyone I have taught. I am told that there is a second '
    + 'one, half way up.',
};

/**
 * Speaks to one player, so that a busy room does not hear everybody's conversation.
 * @param {Actor} mob
 * @param {Actor} user
 * @param {string} words
 */
function tell(mob, user, words) {
  user.SendText(`${mob.GetCharacterName(true)} says, "<ansi fg="saytext">${words}</ansi>"`);
}

/**
 * Explains training.
 * @param {Actor} mob
 * @param {Actor} user
 */
function greet(mob, user) {
  tell(mob, user,
    'I teach two things: finding trouble, and hitting it twice. Type '
    + '<ansi fg="command">train search</ansi> or '
    + '<ansi fg="command">train dual-wield</ansi>.');
}

/**
 * Answers a question on a known topic. Anything else gets the greeting and the list of topics.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 * @returns {boolean}
 */
function onAsk(mob, room, event) {
  const user = GetUser(event.sourceId);
  const question = event.askText.toLowerCase();
  const topics = Object.keys(TOPICS);
  const topic = topics.find((word) => question.includes(word.replace(/s$/, '')));
  if (topic) {
    tell(mob, user, TOPICS[topic]);
  } else {
    greet(mob, user);
    user.SendText(`You can <ansi fg="command">ask trainer about</ansi>: ${topics.join(', ')}.`);
  }
  return true;
}

/**
 * Hands back whatever is given.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 * @returns {boolean}
 */
function onGive(mob, room, event) {
  mob.Command('say I knew that you had that. Put it away.');
  const gift = event.gold > 0 ? `${event.gold} gold` : `!${event.item.ItemId}`;
  mob.Command(`give ${gift} @${event.sourceId}`);
  return true;
}
