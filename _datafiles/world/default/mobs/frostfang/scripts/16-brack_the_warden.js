const TOPICS = {
  snowmen:
    'East, up the hill. Level 4. Slow, but they hit like a falling roof. Take an ice axe.',
  wolves:
    'North, past the cairn. Level 5, and they go for you on sight. At least it is not '
    + 'personal.',
  yeti:
    'No such thing. He asked me to say so.',
  squirrels:
    'Hit one and it screams for two more, and they scream too. '
    + '<ansi fg="command">flee</ansi> early, <ansi fg="command">rest</ansi> at the bottom '
    + 'of the tree, and take a <ansi fg="command">party</ansi>.',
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
 * Starts and ends the goose hunt. The goose's own script keeps the count.
 * @param {Actor} mob
 * @param {Actor} user
 */
function greet(mob, user) {
  if (user.HasQuest('4-end')) {
    tell(mob, user, 'They know your face now. They will teach it to their eggs.');
  } else if (user.HasQuest('4-report')) {
    tell(mob, user, 'Three! And you still have both knees. I could weep, if it did not freeze.');
    user.GiveQuest('4-end');
  } else if (user.HasQuest('4-start')) {
    tell(mob, user, 'I can still hear honking. West, and do not let them get behind you.');
  } else {
    tell(mob, user,
      'The geese have taken the pond, the boathouse and my lunch. Beat three of them. '
      + 'They can count to three, and it worries them.');
    if (user.GetLevel() < 3) {
      tell(mob, user, 'Get to level 3 first, mind. Try the pigeons, south of the square.');
    }
    user.GiveQuest('4-start');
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
    user.SendText(`You can <ansi fg="command">ask warden about</ansi>: ${topics.join(', ')}.`);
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
  mob.Command('say Keep it. You may need something to throw.');
  const gift = event.gold > 0 ? `${event.gold} gold` : `!${event.item.ItemId}`;
  mob.Command(`give ${gift} @${event.sourceId}`);
  return true;
}
