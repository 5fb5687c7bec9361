const TOPICS = {
  suspects:
    'I am looking for a man about nine inches tall, in a fur coat. He should stand out.',
  trousers:
    'My braces were taken from my person, in broad daylight, during a speech. I do not '
    + 'wish to discuss it.',
  squirrels:
    'Charming creatures. One of them often sits on the sill and reads my notes.',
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
 * Opens and closes the case. The clues are in the scripts of rooms 7, 9 and 1004.
 * @param {Actor} mob
 * @param {Actor} user
 */
function greet(mob, user) {
  if (user.HasQuest('3-end')) {
    tell(mob, user,
      'That case is closed. If a private citizen were to <ansi fg="command">search</ansi> '
      + 'the ceiling of the Commons, I would be looking the other way. Down, probably.');
  } else if (user.HasQuest('3-report')) {
    tell(mob, user,
      'Above the ceiling? Organised? With a KING? Ah. My jurisdiction stops at the top of '
      + 'my helmet.');
    user.GiveQuest('3-end');
  } else if (user.HasQuest('3-start')) {
    tell(mob, user,
      'Keep at it. Type <ansi fg="command">quests</ansi> if you have lost the thread. I '
      + 'generally have.');
  } else {
    tell(mob, user,
      'Every nut in Frostfang, gone in a night. I have questioned the pigeons and got '
      + 'nothing but cheek. Go and look for clues, would you? You are a deputy now.');
    user.GiveQuest('3-start');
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
    user.SendText(`You can <ansi fg="command">ask constable about</ansi>: ${topics.join(', ')}.`);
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
  mob.Command('say I shall assume that was not a bribe, as it was not enough.');
  const gift = event.gold > 0 ? `${event.gold} gold` : `!${event.item.ItemId}`;
  mob.Command(`give ${gift} @${event.sourceId}`);
  return true;
}
