const SOUP = 2;

const TOPICS = {
  food:
    'Buns for scratches, pies for bites. <ansi fg="command">list</ansi> shows the prices.',
  bath:
    'Ten gold, and you come out quicker on your feet. <ansi fg="command">buy bath</ansi>. '
    + 'The water is changed every mayor.',
  cellar:
    'Rats in the first room, cheese in the second. Kill what you like. I only go down '
    + 'with the ladle.',
  squirrels:
    'I put out a bowl of nuts once. They took the nuts, the bowl and the table, and '
    + 'carried the lot into the Commons. Never came out, neither.',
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
 * Runs both ends of the soup errand, and replaces soup that has been mislaid.
 * @param {Actor} mob
 * @param {Actor} user
 */
function greet(mob, user) {
  if (user.HasQuest('2-end')) {
    tell(mob, user, 'There is my soup runner. Sit anywhere that is not already somebody.');
  } else if (user.HasQuest('2-report')) {
    tell(mob, user, 'He drank it? Well, well. And him with his whole life ahead of him.');
    user.GiveQuest('2-end');
  } else if (user.HasItemId(SOUP)) {
    tell(mob, user,
      'That soup will not walk to the North Gate. It could, but I do not like to '
      + 'encourage it.');
  } else {
    tell(mob, user,
      'You have legs. Take this to young Pell at the North Gate, before he sets. If it '
      + 'speaks, do not answer.');
    user.GiveItem(SOUP);
    user.SendText('She hands you a <ansi fg="itemname">can of soup</ansi>.');
    user.GiveQuest('2-start');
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
    user.SendText(`You can <ansi fg="command">ask innkeeper about</ansi>: ${topics.join(', ')}.`);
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
  mob.Command('say No, love. It would only end up in the soup.');
  const gift = event.gold > 0 ? `${event.gold} gold` : `!${event.item.ItemId}`;
  mob.Command(`give ${gift} @${event.sourceId}`);
  return true;
}
