/**
 * Explains training.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 */
function onAsk(mob, room, event) {
  const user = GetUser(event.sourceId);
  if (!user) return;

  mob.SayTo(user,
    'I teach two things: finding trouble, and hitting it twice. Type '
    + '<ansi fg="command">train search</ansi> or '
    + '<ansi fg="command">train dual-wield</ansi>.');
}
