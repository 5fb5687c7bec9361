/**
 * Opens and closes the case. The clues are in the scripts of rooms 7, 9 and 1004.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 */
function onAsk(mob, room, event) {
  const user = GetUser(event.sourceId);
  if (!user) return;

  if (user.HasQuest('3-end')) {
    mob.SayTo(user,
      'That case is closed. If a private citizen were to <ansi fg="command">search</ansi> '
      + 'the ceiling of the Commons, I would be looking the other way. Down, probably.');
  } else if (user.HasQuest('3-report')) {
    mob.SayTo(user,
      'Above the ceiling? Organised? With a KING? Ah. My jurisdiction stops at the top of '
      + 'my helmet.');
    user.GiveQuest('3-end');
  } else if (user.HasQuest('3-start')) {
    mob.SayTo(user,
      'Keep at it. Type <ansi fg="command">quests</ansi> if you have lost the thread. I '
      + 'generally have.');
  } else {
    mob.SayTo(user,
      'Every nut in Frostfang, gone in a night. I have questioned the pigeons and got '
      + 'nothing but cheek. Go and look for clues, would you? You are a deputy now.');
    user.GiveQuest('3-start');
  }
}

/**
 * Recognises the crown of acorns.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 */
function onShow(mob, room, event) {
  const user = GetUser(event.sourceId);
  if (user && event.item.ItemId === 100) {
    mob.SayTo(user,
      'That is the ringleader\'s hat! I shall arrest it. No, keep it. It is evidence, and it bites.');
  }
}
