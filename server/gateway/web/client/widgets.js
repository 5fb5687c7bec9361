// The pieces that the panels are made of.

import { el } from '../shared/dom.js';

/** @import { Children } from '../shared/dom.js' */
/** @import { Move } from './protocol.js' */

/**
 * @param {string} title
 * @param {string} aside A few words beside the title.
 * @param {Children[]} children
 */
export function section(title, aside, ...children) {
  const heading = el('header', {}, el('h2', {}, title), aside && el('span', { class: 'muted' }, aside));
  return el('section', { 'aria-label': title, 'data-key': title }, heading, ...children);
}

/**
 * A labelled bar.
 * @param {string} label
 * @param {number} value
 * @param {number} most
 * @param {string} tint
 * @param {string} figure
 */
export function meter(label, value, most, tint, figure = `${value} / ${most}`) {
  const shown = Math.min(Math.max(value, 0), most);
  return el('div', {
    class: `meter ${tint}`,
    role: 'meter',
    'aria-label': label,
    'aria-valuemin': 0,
    'aria-valuemax': most,
    'aria-valuenow': shown,
    'aria-valuetext': figure,
    '--share': most > 0 ? shown / most : 0,
  }, el('span', {}, label), el('b', {}, figure));
}

/**
 * @param {number} value
 * @param {number} most
 */
export function healthMeter(value, most) {
  return meter('Health', value, most, value > most / 2 ? 'moss' : value > most / 4 ? 'acorn' : 'berry');
}

/**
 * A button that sends a command, as if it were typed.
 * @param {Move} move
 * @param {string} subject What it acts on, for those who meet the button out of its context.
 */
export function moveButton({ label, command, shown }, subject = '') {
  return el('button', { ...sending(command, shown), 'aria-label': subject && `${label} ${subject}` || null }, label);
}

/**
 * The attributes of a button that sends a command.
 * @param {string} command
 * @param {string} [shown] What the scrollback shows of it, if not the command itself.
 */
export function sending(command, shown) {
  return { type: 'button', 'data-key': command, 'data-command': command, 'data-shown': shown };
}

/**
 * @param {Move[]} moves
 * @param {string} subject
 */
export function moveButtons(moves, subject) {
  return moves.length > 0 && el('span', { class: 'buttons' }, moves.map((move) => moveButton(move, subject)));
}

/**
 * Things that are alike, each once, with how many there are.
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => string} kindOf
 */
export function tally(things, kindOf) {
  /** @type {Map<string, {thing: T, count: number, key: string}>} */
  const kinds = new Map();
  for (const thing of things) {
    const key = kindOf(thing);
    const kind = kinds.get(key) ?? { thing, count: 0, key };
    kinds.set(key, { ...kind, count: kind.count + 1 });
  }
  return [...kinds.values()];
}

/** @param {number} count */
export function times(count) {
  return count > 1 && el('span', { class: 'muted' }, ` ×${count}`);
}
