const GEESE_WANTED = 3;

/**
 * Counts towards the warden's quest. The tally is saved with each character.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 */
function onDie(mob, room, event) {
  const user = GetUser(event.sourceId);
  if (!user?.HasQuest('4-start') || user.HasQuest('4-report')) {
    return;
  }
  const beaten = (user.GetMiscCharacterData('geese-beaten') ?? 0) + 1;
  user.SetMiscCharacterData('geese-beaten', beaten);
  user.SendText(`<ansi fg="questname">Geese defeated: ${beaten} of ${GEESE_WANTED}.</ansi>`);
  if (beaten >= GEESE_WANTED) {
    user.GiveQuest('4-report');
  }
}
