// The overview's tables and lists.

import { el, tag } from '../shared/dom.js';
import { ago, duration } from './time.js';

/** @import { Child, Children } from '../shared/dom.js' */
/** @import { Overview } from './api.js' */
/** @import { Listed } from './roster.js' */

/**
 * The first cell names its row, and the last holds its buttons.
 * @param {string[]} headings For all but the last.
 * @param {Map<string, Children[]>} rows By what tells each from the others.
 */
function table(headings, rows) {
  const row = (/** @type {[string, Children[]]} */ [key, [name, ...cells]]) =>
    el('tr', { 'data-key': key }, el('th', { scope: 'row' }, name), cells.map((cell, index) => el('td', { 'data-label': headings[index + 1] }, cell)));
  const head = [...headings, el('span', { class: 'unseen' }, 'Actions')].map((it) => el('th', { scope: 'col', class: 'eyebrow' }, it));
  return el('table', {}, el('thead', {}, el('tr', {}, head)), el('tbody', {}, [...rows].map(row)));
}

/**
 * @param {Children[][]} entries
 * @param {string} none What to say if there are none.
 */
function list(entries, none) {
  return entries.length > 0 ? el('ul', { class: 'entries' }, entries.map((parts) => el('li', {}, ...parts))) : note(none);
}

/** @param {string} text */
function note(text) {
  return el('p', { class: 'note muted' }, text);
}

/** @param {Child[]} children */
function detail(...children) {
  return el('small', { class: 'muted' }, children);
}

/**
 * @param {string} label
 * @param {string} verb
 * @param {string} name
 * @param {boolean} disabled
 */
function button(label, verb, name, disabled = false) {
  return el('button', { type: 'button', 'data-command': `${verb} ${name}`, 'aria-label': `${label} ${name}`, disabled }, label);
}

/** @param {{file: string, line: number | null}} place */
function location({ file, line }) {
  return el('code', {}, line ? `${file}:${line}` : file);
}

/** @param {Listed} it */
function playerCells(it) {
  const hasLeft = it.leftAt !== undefined;
  const states = hasLeft ? ['left'] : [it.linkDead && 'link dead', it.muted && 'muted', it.deafened && 'deafened'];
  // The line for these is always there, so that a row's height does not change with them.
  const notes = el('small', { class: 'states muted' }, it.account !== it.name && it.account, states.map((state) => state && tag(state, 'berry')));
  return [
    [it.name, it.role !== 'player' && tag(it.role, 'acorn'), notes],
    it.level,
    [el('span', { title: it.roomTitle }, it.roomTitle), detail(`${it.zone}, room ${it.room}`)],
    duration(it.idleSeconds * 1000),
    [it.address ?? '–', it.client && detail(it.client)],
    el('span', { class: 'buttons' },
      button('Mute', 'mute', it.name, hasLeft || it.muted),
      button('Unmute', 'unmute', it.name, hasLeft || !it.muted),
      button('Kick', 'kick', it.name, hasLeft)),
  ];
}

/**
 * @param {Overview} overview
 * @param {Listed[]} listed
 * @param {string} filter
 */
export function playerTable({ players, playerCount }, listed, filter) {
  const shown = listed.filter(({ name, account, role, zone, roomTitle, address, muted }) =>
    [name, account, role, zone, roomTitle, address, muted ? 'muted' : ''].join(' ').toLowerCase().includes(filter.trim().toLowerCase()));
  return [
    shown.length > 0 && table(['Name', 'Level', 'Where', 'Idle', 'From'], new Map(shown.map((it) => [it.account, playerCells(it)]))),
    playerCount === 0 ? note('Nobody is playing.') : shown.length === 0 && note('Nobody matches.'),
    playerCount > players.length && note(`Only the first ${players.length} of ${playerCount} are listed.`),
  ];
}

/** @param {Overview} overview */
export function zoneTable({ zones, now }) {
  return table(['Zone', 'Players', 'Mobs', 'Rooms', 'Resets', 'Next reset'], new Map(zones.map((it) => [it.name, [
    it.name, it.players, it.mobs, it.rooms, it.resets,
    it.nextReset === null ? 'none set' : it.nextReset > now ? `in ${duration(it.nextReset - now)}` : 'due',
    el('span', { class: 'buttons' }, button('Reset', 'zone reset', it.name)),
  ]])));
}

/** @param {Overview} overview */
export function diagnosticList({ diagnostics, diagnosticCount }) {
  const entries = diagnostics.map((it) => [
    el('p', {}, tag(it.severity, it.severity === 'error' ? 'berry' : 'acorn'), ' ', it.message),
    detail(location(it), ` · ${it.code}`, it.help && ` · ${it.help}`),
  ]);
  const more = diagnosticCount - diagnostics.length;
  return [list(entries, "The world's files have no mistakes."), more > 0 && note(`chitter check lists ${more} more.`)];
}

/** @param {Overview} overview */
export function scriptErrorList({ scriptErrors, now }) {
  return list(scriptErrors.map((it) => [
    el('p', {}, tag(`${it.count}×`, 'berry'), ' ', it.message),
    detail(location(it), ` · ${it.hook} · last `, ago(it.last, now)),
  ]), 'No script has failed.');
}

/** @param {Overview} overview */
export function auditList({ audit, now }) {
  return list(audit.map((it) => [
    el('p', {}, el('code', {}, it.line), !it.ok && [' ', tag('refused', 'berry')]),
    detail(`${it.by} · ${it.via} · `, ago(it.at, now)),
  ]), 'Nothing has been done yet.');
}

/** @param {Overview} overview */
export function lastBackup({ lastBackup: last, now }) {
  return list(last ? [[el('p', {}, 'The last was made ', ago(last.at, now), '.'), detail(el('code', {}, last.file))]] : [], 'None has been made yet.');
}
