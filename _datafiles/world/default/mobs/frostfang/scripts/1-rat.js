/**
 * Passes the tutorial's fighting lesson, wherever the rat fell. Runs once for each attacker.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 */
function onDie(mob, room, event) {
  const user = GetUser(event.sourceId);
  if (user?.HasQuest('1-equip')) {
    user.GiveQuest('1-rest');
  }
}

/**
 * Hands back whatever is given.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 * @returns {boolean}
 */
function onGive(mob, room, event) {
  mob.Command('emote sniffs the gift, and has had better out of the bins.');
  const gift = event.gold > 0 ? `${event.gold} gold` : `!${event.item.ItemId}`;
  mob.Command(`give ${gift} @${event.sourceId}`);
  return true;
}
