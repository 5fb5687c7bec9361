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
