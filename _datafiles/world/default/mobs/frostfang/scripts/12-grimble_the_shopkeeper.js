/**
 * Explains the shop.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 */
function onAsk(mob, room, event) {
  const user = GetUser(event.sourceId);
  if (!user) return;

  mob.SayTo(user,
    'Everything is guaranteed for life, which keeps the paperwork short. '
    + '<ansi fg="command">list</ansi> to see it, <ansi fg="command">buy</ansi> to own it, '
    + '<ansi fg="command">equip</ansi> to get the good of it.');
}
