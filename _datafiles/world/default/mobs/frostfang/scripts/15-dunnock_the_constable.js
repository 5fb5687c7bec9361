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
