// What can be done with bags, and with the things in them.

/** @import { Move, Thing } from './protocol.js' */

/**
 * A move that names two things by their handles.
 * @param {string} label
 * @param {[string, Thing, string, Thing]} words
 * @returns {Move}
 */
function between(label, [verb, item, word, bag]) {
  return {
    label,
    command: `${verb} ${item.handle} ${word} ${bag.handle}`,
    shown: `${verb} ${item.name} ${word} ${bag.name}`,
  };
}

/** @param {Thing} thing */
const isOpen = ({ bag }) => bag !== undefined && (bag.lid ?? 'open') === 'open';

/**
 * The verb that moves a bag's lid on from where it is, if it has one.
 * @param {Thing} thing
 */
export function lidVerbs({ bag }) {
  return bag?.lid ? [{ open: 'close', closed: 'open', locked: 'unlock' }[bag.lid]] : [];
}

/**
 * A few words on a bag's state.
 * @param {Thing} thing
 */
export function bagNotes(thing) {
  const { bag } = thing;
  if (!bag) return [];
  return [isOpen(thing) ? `holds ${bag.capacity}` : String(bag.lid)];
}

/**
 * @param {Thing} item
 * @param {Thing} bag
 */
export function takeOut(item, bag) {
  return between('Get', ['get', item, 'from', bag]);
}

/**
 * Puts an item that is not itself a bag in the first of these things that is open and has room.
 * @param {Thing} item
 * @param {Thing[]} things
 */
export function stow(item, things) {
  const bag = things.find((it) => it.bag && isOpen(it) && it.bag.contents.length < it.bag.capacity);
  return bag && !item.bag ? [between('Stow', ['put', item, 'in', bag])] : [];
}
