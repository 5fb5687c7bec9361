const TOPICS = {
  weapons:
    'Rolling pin for pigeons, ice axe for geese, sword for anything that has a title.',
  armour:
    'Hat, mittens and coat to begin with. Then a lid, boots and the cardigan. It all adds '
    + 'up, especially for me.',
  selling:
    '<ansi fg="command">offer</ansi> a thing and I name a price. '
    + '<ansi fg="command">sell</ansi> it and we both pretend that it was fair.',
  squirrels:
    'One is nothing. Two is exercise. Five is why I ask for payment in advance.',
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
 * Explains the shop.
 * @param {Actor} mob
 * @param {Actor} user
 */
function greet(mob, user) {
  tell(mob, user,
    'Everything is guaranteed for life, which keeps the paperwork short. '
    + '<ansi fg="command">list</ansi> to see it, <ansi fg="command">buy</ansi> to own it, '
    + '<ansi fg="command">equip</ansi> to get the good of it.');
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
    user.SendText(`You can <ansi fg="command">ask shopkeeper about</ansi>: ${topics.join(', ')}.`);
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
  mob.Command('say If you want rid of it, sell it like a decent person.');
  const gift = event.gold > 0 ? `${event.gold} gold` : `!${event.item.ItemId}`;
  mob.Command(`give ${gift} @${event.sourceId}`);
  return true;
}
