// Draws rooms and the ways between them, for the town's map and for minigames.

import { svg } from '../shared/dom.js';

/**
 * @typedef {object} Spot
 * @property {number} x
 * @property {number} y
 * @property {string} name
 * @property {string} symbol
 * @property {string} look Its CSS classes.
 * @property {string | null} [command] The line that leads there.
 * @property {number | null} [goal] Its number, if the page can walk there.
 * @property {{dx: number, dy: number, dz?: number, door?: string}[]} ways
 */

/** From one room to the next, and the side of each. */
const PITCH = 40;
const SIDE = 24;

/** The length of a door's bar. */
const DOOR = 14;

/**
 * It is hidden from screen readers, for the text and the buttons say and do all that it does.
 * @param {Spot[]} spots
 * @param {{x: number, y: number, width: number, height: number, crops?: boolean}} view Its middle and
 *   size, in rooms, and whether a box of another shape cuts its edges off rather than shrinking it.
 */
export function chart(spots, { x, y, width, height, crops }) {
  const viewBox = [x - width / 2, y - height / 2, width, height].map((it) => it * PITCH).join(' ');
  const ways = spots.flatMap((spot) =>
    spot.ways.map(({ dx, dy }) => `M${spot.x * PITCH} ${spot.y * PITCH}l${dx * PITCH} ${dy * PITCH}`));
  // A door is a short bar across the middle of its way.
  const doors = spots.flatMap((spot) => spot.ways.filter(({ dx, dy, door }) => door && (dx || dy)).map(({ dx, dy }) => {
    const [across, down] = [-dy, dx].map((it) => (it * DOOR) / Math.hypot(dx, dy));
    return `M${(spot.x + dx / 2) * PITCH - across / 2} ${(spot.y + dy / 2) * PITCH - down / 2}l${across} ${down}`;
  }));
  const look = { class: 'chart', viewBox, preserveAspectRatio: crops && 'xMidYMid slice', 'aria-hidden': 'true' };
  return svg('svg', look, svg('path', { class: 'ways', d: ways.join('') }),
    doors.length > 0 && svg('path', { class: 'doors', d: doors.join('') }), spots.map(room));
}

/** @param {Spot} spot */
function room({ x, y, name, symbol, look, command, goal, ways }) {
  const square = (/** @type {string} */ kind, /** @type {number} */ side) =>
    svg('rect', { class: kind, x: -side / 2, y: -side / 2, width: side, height: side, rx: 7 });
  const transform = `translate(${x * PITCH} ${y * PITCH})`;
  return svg('g', { class: `room ${look}`, transform, 'data-command': command, 'data-goal': goal },
    svg('title', {}, name),
    square('reach', PITCH),
    square('floor', SIDE),
    svg('text', {}, symbol),
    ways.some(({ dz = 0 }) => dz > 0) && svg('path', { class: 'stair', d: 'M10-11h9l-4.5-7z' }),
    ways.some(({ dz = 0 }) => dz < 0) && svg('path', { class: 'stair', d: 'M10 11h9l-4.5 7z' }));
}
