// Flavour only. Fighting, calling for help and the crown are in the YAML file.

/**
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 * @returns {boolean}
 */
function onAsk(mob, room, event) {
  if (event.askText.toLowerCase().includes('crown')) {
    mob.Command('emote taps the crown, then draws one claw slowly across his throat.');
  } else {
    mob.Command('emote grants you an audience. It consists of the teeth.');
  }
  return true;
}

/**
 * Notices, once a reign, that he is losing.
 * @param {Actor} mob
 * @param {Room} room
 */
function onHurt(mob, room) {
  if (mob.GetHealth() > 0 && mob.GetHealthPct() < 0.5 && !mob.GetTempData('rattled')) {
    mob.SetTempData('rattled', true);
    room.SendText('The King straightens his crown. For the first time, he looks at you properly.');
  }
}

/**
 * Runs once for each attacker, so it speaks to that player and not to the room.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 */
function onDie(mob, room, event) {
  GetUser(event.sourceId)?.SendText(
    'The King topples, points to where he buried something, and takes the secret with him. '
    + 'The succession is open: <ansi fg="command">get crown</ansi>, '
    + 'then <ansi fg="command">wear crown</ansi>.');
}

/**
 * @param {Actor} mob
 * @param {Room} room
 */
function onReset(mob, room) {
  room.SendText('The King inspects the new guard, and bites one to encourage the others.');
}
