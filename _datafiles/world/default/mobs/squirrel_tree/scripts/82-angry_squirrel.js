// Flavour only. Fighting and calling for help are in the YAML file.

const RETORTS = [
  'replies at length. None of it is printable, even in squirrel.',
  'points at you, points down, and mimes a long fall.',
  'counts its relatives on its claws, runs out, and smiles.',
];

/**
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 * @returns {boolean}
 */
function onAsk(mob, room, event) {
  if (event.askText.toLowerCase().includes('king')) {
    mob.Command('emote glances up, covers one eye with a paw, and bows until it falls over.');
  } else {
    mob.Command(`emote ${RETORTS[UtilDiceRoll(1, RETORTS.length) - 1]}`);
  }
  return true;
}
