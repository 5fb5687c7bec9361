// A boss with phases: as its health falls, it summons helpers, and later repairs itself.
//
// Every copy of a mob shares this script, so the phase is kept on the mob and not in a variable.
// The giant that a reset brings is a new mob, and starts from the beginning.

const MOUSE = 3;

/** Each phase begins when the giant's share of its health falls below `below`. */
const PHASES = [
  { below: 2 / 3, begin: releaseMice },
  { below: 1 / 3, begin: rewind },
];

/**
 * @param {Actor} mob
 * @param {Room} room
 */
function releaseMice(mob, room) {
  room.SendText('A hatch bangs open in the giant\'s chest, and two clockwork mice leap out!');
  room.SpawnMob(MOUSE);
  room.SpawnMob(MOUSE);
}

/**
 * @param {Actor} mob
 * @param {Room} room
 */
function rewind(mob, room) {
  room.SendText('The giant reaches behind its back and winds itself up again!');
  mob.AddHealth(Math.round(mob.GetHealthMax() / 4));
}

/**
 * No reset removes a mob that a script has spawned, so the script must.
 * @param {Room} room
 */
function stopMice(room) {
  for (const mouse of room.GetMobs(MOUSE)) {
    mouse.Command('emote runs down, and falls to pieces.');
    mouse.Command('despawn');
  }
}

/**
 * Runs after each blow that the giant takes, the last one included.
 * @param {Actor} mob
 * @param {Room} room
 */
function onHurt(mob, room) {
  const begun = mob.GetTempData('phases') ?? 0;
  const next = PHASES[begun];
  // Counting the phases makes each happen once, even though the giant heals past a threshold.
  if (next && mob.GetHealth() > 0 && mob.GetHealthPct() < next.below) {
    mob.SetTempData('phases', begun + 1);
    next.begin(mob, room);
  }
}

/**
 * Runs each round that the giant is not fighting. Once everyone has fled or fallen, it makes ready
 * to give the next challenger the whole fight.
 * @param {Actor} mob
 * @param {Room} room
 */
function onIdle(mob, room) {
  if (mob.GetTempData('phases') && room.GetPlayers().length === 0) {
    mob.SetTempData('phases', 0);
    mob.SetHealth(mob.GetHealthMax());
    stopMice(room);
  }
}

/**
 * Runs once for each player who fought, so it must be safe to run again.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 */
function onDie(mob, room, event) {
  GetUser(event.sourceId)?.SendText('The giant strikes thirteen, and is still.');
  stopMice(room);
}
