const POKER = 10001;

/**
 * Arms a newcomer, once, and enrols anyone who has not begun the tutorial.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 */
function onAsk(mob, room, event) {
  const user = GetUser(event.sourceId);
  if (!user) return;

  if (!user.GetMiscCharacterData('tutorial-armed')) {
    user.SetMiscCharacterData('tutorial-armed', 1);
    mob.SayTo(user,
      'Welcome to Frostfang! Here is your complimentary poker. It was going to be a fruit '
      + 'basket, but we have never had a fruit.');
    user.GiveItem(POKER);
    user.SendText('She hands you a <ansi fg="itemname">bent poker</ansi>.');
  } else if (user.HasQuest('1-end')) {
    mob.SayTo(user, 'Still alive! I shall put you in the brochure.');
  } else {
    mob.SayTo(user,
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
 * Recognises the crown of acorns.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 */
function onShow(mob, room, event) {
  const user = GetUser(event.sourceId);
  if (user && event.item.ItemId === 100) {
    mob.SayTo(user,
      'There is no squirrel problem, and you appear to be the King of it. Congratulations!');
  }
}
