// What stands between the player and the far side of an exit.

/** @import { Exit } from './protocol.js' */

const VERBS = { open: '', closed: 'open ', locked: 'unlock ' };

/**
 * The line that gets the player nearer to being through an exit: its name, or what its door needs.
 * @param {string} name
 * @param {Exit | undefined} exit
 */
export function lineFor(name, exit) {
  return VERBS[exit?.door?.state ?? 'open'] + name;
}
