// The Breach's cards, and the Drive that pays for them.

import { el, tag } from '/shared/dom.js';
import { moveButtons } from '/client/widgets.js';

/** @import { Children } from '/shared/dom.js' */
/** @import { Move } from '/client/protocol.js' */

/**
 * @typedef {{body: number, mind: number, agility: number, any?: number}} Drive
 * @typedef {{slot: number, state: 'empty' | 'up' | 'down' | 'quarantined', name: string | null,
 *   tags: string[], text: string, moves: Move[]}} Slot
 * @typedef {{name: string, role: string, cost: Drive, tags: string[], covers: string[], counters: boolean,
 *   text: string, moves: Move[]}} Card
 */

const DRIVES = /** @type {const} */ ([
  ['body', 'B', 'berry'],
  ['mind', 'M', 'frost'],
  ['agility', 'A', 'moss'],
  ['any', 'X', ''],
]);

const SLOT_STATES = { empty: 'Empty', up: '', down: 'Face down', quarantined: 'Quarantined' };

/**
 * @param {Drive} amounts
 * @param {string} none What to say if there is none at all.
 */
export function drive(amounts, none) {
  const kinds = DRIVES.filter(([kind]) => amounts[kind]);
  const spoken = kinds.map(([kind]) => `${amounts[kind]} ${kind}`).join(', ') || none;
  const pips = kinds.map(([kind, letter, tint]) => tag(`${amounts[kind]}${letter}`, tint));
  return el('span', { class: 'drive', role: 'img', 'aria-label': spoken, title: spoken }, pips.length > 0 ? pips : tag(none));
}

/**
 * @param {string} look Its CSS classes.
 * @param {{name: string | null, text: string, moves: Move[]}} face
 * @param {Children} top What goes above the name.
 * @param {Children} tags
 */
export function card(look, { name, text, moves }, top, tags = []) {
  return el('li', { class: `card ${look}`, 'data-key': name },
    el('header', {}, top),
    name && el('h3', {}, name),
    el('p', { class: 'tags' }, tags),
    text && el('p', { class: 'muted' }, text),
    moveButtons(moves, name ?? ''));
}

/** @param {Slot} slot */
export function slotCard(slot) {
  const state = SLOT_STATES[slot.state];
  const top = el('span', { class: 'eyebrow' }, slot.slot, state && el('span', {}, ` · ${state}`));
  return card(`slot ${slot.state}`, slot, top, slot.tags.map((it) => tag(it, 'heather')));
}

/**
 * @param {Card} held
 * @param {string | number} label
 */
export function heldCard(held, label) {
  const { cost, tags, covers, counters, moves } = held;
  const look = covers.length > 0 || counters ? 'wanted' : moves.length > 0 ? '' : 'idle';
  return card(look, held, [el('span', { class: 'eyebrow' }, label), drive(cost, 'free')], [
    ...tags.map((it) => (covers.includes(it) ? tag(`${it}, needed`, 'acorn') : tag(it))),
    counters && tag('Perfect Counter', 'acorn'),
  ]);
}
