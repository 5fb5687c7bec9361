const SOUP = 2;

/**
 * Runs both ends of the soup errand, and replaces soup that has been mislaid.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 */
function onAsk(mob, room, event) {
  const user = GetUser(event.sourceId);
  if (!user) return;

  if (user.HasQuest('2-end')) {
    mob.SayTo(user, 'There is my soup runner. Sit anywhere that is not already somebody.');
  } else if (user.HasQuest('2-report')) {
    mob.SayTo(user, 'He drank it? Well, well. And him with his whole life ahead of him.');
    user.GiveQuest('2-end');
  } else if (user.HasItemId(SOUP)) {
    mob.SayTo(user,
      'That soup will not walk to the North Gate. It could, but I do not like to '
      + 'encourage it.');
  } else {
    mob.SayTo(user,
      'You have legs. Take this to young Pell at the North Gate, before he sets. If it '
      + 'speaks, do not answer.');
    user.GiveItem(SOUP);
    user.SendText('She hands you a <ansi fg="itemname">can of soup</ansi>.');
    user.GiveQuest('2-start');
  }
}
