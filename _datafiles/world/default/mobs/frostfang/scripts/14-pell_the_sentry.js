const SOUP = 2;

/**
 * Pines for soup until he has had some.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 */
function onAsk(mob, room, event) {
  const user = GetUser(event.sourceId);
  if (!user) return;

  if (user.HasQuest('2-report')) {
    mob.SayTo(user, 'I can feel my tongue again. It tastes awful. Thank you!');
  } else if (user.HasItemId(SOUP)) {
    mob.SayTo(user,
      'Is that f-for me? Please type <ansi fg="command">give soup sentry</ansi>. I cannot '
      + 'move my arms.');
  } else {
    mob.SayTo(user, "Halt. Or d-don't. If you pass the inn, would you ask Marta about my soup?");
  }
}

/**
 * Drinks the soup. Anything else is handed back.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 * @returns {boolean}
 */
function onGive(mob, room, event) {
  const user = GetUser(event.sourceId);
  const soup = mob.GetBackpackItems().find((item) => item.ItemId() === SOUP);
  if (!user || !soup) return false;

  mob.TakeItem(soup);
  room.SendText(`${mob.GetCharacterName(true)} drains the can, chews, and slowly turns pink.`);
  mob.SayTo(user, 'Bless you. Here is a secret: the ceiling of the Commons has hinges.');
  user.GiveQuest('2-report');
  return true;
}
