const SOUP = 2;

const TOPICS = {
  wilds:
    'Geese west, snowmen east, wolves north. Only the wolves start it, but the geese '
    + 'f-finish it.',
  scarf:
    'Red, it was. My mum knitted it. It went up the side of the Commons at forty miles an '
    + 'hour.',
  squirrels:
    'I only watch for things coming f-from the north. Nobody said anything about above.',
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
 * Pines for soup until he has had some.
 * @param {Actor} mob
 * @param {Actor} user
 */
function greet(mob, user) {
  if (user.HasQuest('2-report')) {
    tell(mob, user, 'I can feel my tongue again. It tastes awful. Thank you!');
  } else if (user.HasItemId(SOUP)) {
    tell(mob, user,
      'Is that f-for me? Please type <ansi fg="command">give soup sentry</ansi>. I cannot '
      + 'move my arms.');
  } else {
    tell(mob, user, "Halt. Or d-don't. If you pass the inn, would you ask Marta about my soup?");
  }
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
    user.SendText(`You can <ansi fg="command">ask sentry about</ansi>: ${topics.join(', ')}.`);
  }
  return true;
}

/**
 * Drinks the soup, and hands back anything else.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 * @returns {boolean}
 */
function onGive(mob, room, event) {
  if (event.item.ItemId === SOUP) {
    const user = GetUser(event.sourceId);
    mob.TakeItem(mob.GetBackpackItems().find((item) => item.ItemId() === SOUP));
    room.SendText(`${mob.GetCharacterName(true)} drains the can, chews, and slowly turns pink.`);
    tell(mob, user, 'Bless you. Here is a secret: the ceiling of the Commons has hinges.');
    user.GiveQuest('2-report');
    return true;
  }
  mob.Command('say That is not s-soup.');
  const gift = event.gold > 0 ? `${event.gold} gold` : `!${event.item.ItemId}`;
  mob.Command(`give ${gift} @${event.sourceId}`);
  return true;
}
