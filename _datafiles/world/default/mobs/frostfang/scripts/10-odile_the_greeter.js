const POKER = 10001;

const TOPICS = {
  work:
    'Marta at the inn, west, has an errand. The constable, east then south, has a '
    + 'mystery. The warden, three north, has geese.',
  hunting:
    'Rats first. At level 2, the pigeons south of here or the cheese under the inn. From '
    + 'level 3, out of the North Gate. Always <ansi fg="command">consider</ansi> first.',
  gear:
    'Grimble is north, then east. Get a rolling pin and a hat. You will look a fool, but '
    + 'for longer.',
  dying:
    'You turn up at Lost Property. Up to level 5 it costs nothing but dignity. Try to '
    + '<ansi fg="command">flee</ansi> first.',
  squirrels:
    'There is no squirrel problem. I am required to say that. It is not east, east and '
    + 'north of here, and it is not in the ceiling.',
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
 * Arms a newcomer, once, and enrols anyone who has not begun the tutorial.
 * @param {Actor} mob
 * @param {Actor} user
 */
function greet(mob, user) {
  if (!user.GetMiscCharacterData('tutorial-armed')) {
    user.SetMiscCharacterData('tutorial-armed', 1);
    tell(mob, user,
      'Welcome to Frostfang! Here is your complimentary poker. It was going to be a fruit '
      + 'basket, but we have never had a fruit.');
    user.GiveItem(POKER);
    user.SendText('She hands you a <ansi fg="itemname">bent poker</ansi>.');
  } else if (user.HasQuest('1-end')) {
    tell(mob, user, 'Still alive! I shall put you in the brochure.');
  } else {
    tell(mob, user,
      'You are doing splendidly. Type <ansi fg="command">quests</ansi> for your next '
      + 'lesson.');
  }

  if (!user.HasQuest('1-start')) {
    user.GiveQuest('1-start');
  } else if (user.HasQuest('1-talk')) {
    user.GiveQuest('1-equip');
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
    user.SendText(`You can <ansi fg="command">ask greeter about</ansi>: ${topics.join(', ')}.`);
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
  mob.Command('say How kind. I am not allowed gifts, since the incident.');
  const gift = event.gold > 0 ? `${event.gold} gold` : `!${event.item.ItemId}`;
  mob.Command(`give ${gift} @${event.sourceId}`);
  return true;
}
