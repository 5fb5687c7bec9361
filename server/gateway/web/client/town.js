// The scene in the world at large: bars, exits, the map, what is here and what the player has.

import { el, tag } from '../shared/dom.js';
import { bagNotes, lidVerbs, stow, takeOut } from './bags.js';
import { lineFor } from './doors.js';
import { townMap } from './map.js';
import { healthMeter, meter, moveButton, moveButtons, section, sending, tally, times } from './widgets.js';

/** @import { Child } from '../shared/dom.js' */
/** @import { Carried, Contents, GameState, Move, Person, Thing } from './protocol.js' */
/** @import { Scene } from './scene.js' */

/** In the order that they are shown. Other exits come after. */
const ARROWS = new Map(Object.entries({
  north: '↑', east: '→', south: '↓', west: '←',
  northeast: '↗', southeast: '↘', southwest: '↙', northwest: '↖',
  up: '▴', down: '▾',
}));

/** These keep their places in every room, so that clicking on along a road takes no wrong turning. */
const COMPASS = ['north', 'east', 'south', 'west'];

const MOST_ENEMIES = 3;

/** Each list of a room's contents stops at this length. */
const MOST_LISTED = 50;

/**
 * @param {GameState} state
 * @returns {Scene}
 */
export function town(state) {
  const { 'Room.Info': room, 'Room.Info.Contents': contents, 'Chitter.Map': map } = state;
  const isFighting = Boolean(state['Char.Enemies']?.length);
  return {
    name: 'town',
    panelsLabel: 'Map',
    vitals: vitals(state),
    actions: [...exits(state), isFighting && moveButton({ label: 'Flee', command: 'flee' })],
    panels: [
      room && section(room.name, room.area, map && townMap(map)),
      contents && here(contents),
      quests(state),
      belongings(state),
    ],
  };
}

/** @param {GameState} state */
function vitals({ 'Char.Vitals': body, 'Char.Worth': worth, 'Char.Enemies': enemies = [] }) {
  const foes = enemies.slice(0, MOST_ENEMIES).map(({ name, hp, hp_max }) => meter(name, hp, hp_max, 'berry'));
  return [
    el('div', { class: 'meters foes' }, foes),
    el('div', { class: 'meters' },
      body && [healthMeter(body.hp, body.hp_max), meter('Mana', body.sp, body.sp_max, 'frost')],
      worth && meter('XP', worth.xp, worth.tnl, 'heather')),
  ];
}

/** @param {GameState} state */
function exits(state) {
  const all = state['Room.Info']?.exitsv2 ?? {};
  const names = new Set([...ARROWS.keys(), ...Object.keys(all)].filter((name) => COMPASS.includes(name) || Object.hasOwn(all, name)));
  return [...names].map((name) => {
    const arrow = ARROWS.has(name) && el('span', { class: 'arrow', 'aria-hidden': 'true' }, ARROWS.get(name));
    if (!Object.hasOwn(all, name)) return el('span', { class: 'no-exit', 'data-key': name, 'data-name': name, 'aria-hidden': 'true' }, arrow);
    const barrier = ['locked', 'closed'].find((word) => all[name].details.includes(word));
    // The key stays the same as a door opens, so that the button keeps the focus.
    return el('button', { ...sending(lineFor(name, all[name])), 'data-key': name }, arrow, name, barrier && el('small', {}, ` ${barrier}`));
  });
}

/**
 * A move that names a thing by its id, so that it cannot act on another of a like name.
 * @param {string} verb
 * @param {Thing} thing
 * @returns {Move}
 */
function act(verb, { id, handle = id, name }) {
  return { label: verb[0].toUpperCase() + verb.slice(1), command: `${verb} ${handle}`, shown: `${verb} ${name}` };
}

/**
 * A thing in a list. Its name is a button that looks at it.
 * @param {{thing: Thing, count: number, key: string}} kind
 * @param {string} tint
 * @param {Move[]} moves
 * @param {Child[]} notes
 */
function row({ thing, count, key }, tint, moves = [], notes = []) {
  const { command, shown } = act('look', thing);
  const look = el('button', { ...sending(command, shown), class: `name ${tint}` },
    el('span', { class: 'unseen' }, 'Look at '), thing.name, times(count));
  return el('li', { 'data-key': key }, look, notes, moveButtons(moves, thing.name));
}

/** @param {Thing} thing */
const identity = ({ id, handle = id }) => handle;

/**
 * An item's row, and after a bag's the rows of what is directly in it.
 * @param {{thing: Thing, count: number, key: string}} kind
 * @param {Move[]} moves
 * @param {Child[]} notes
 */
function itemRows(kind, moves, notes = []) {
  const { thing: holder, key } = kind;
  const inside = tally(holder.bag?.contents ?? [], identity).map(({ thing, count }) =>
    el('li', { 'data-key': `${key} ${identity(thing)}`, class: 'packed' },
      el('span', { class: 'name' }, thing.name, times(count)),
      tag(`in ${holder.name}`),
      moveButtons([takeOut(thing, holder)], thing.name)));
  const lid = lidVerbs(holder).map((verb) => act(verb, holder));
  return [row(kind, '', [...moves, ...lid], [...notes, ...bagNotes(holder).map((note) => tag(note))]), ...inside];
}

/** @param {Contents} contents */
function here({ Players, Npcs, Items, Containers, Gold }) {
  const lookalike = (/** @type {Person} */ { name, adjectives, quest_flag }) => [name, quest_flag, ...adjectives].join();
  const rows = [
    ...tally(Players, identity).map((kind) => row(kind, 'acorn', [], [tag('player')])),
    ...tally(Npcs, lookalike).map((kind) => row(kind, 'frost', approaches(kind.thing), marks(kind.thing))),
    ...tally(Items, identity).flatMap((kind) => itemRows(kind, floorMoves(kind.thing))),
    ...tally(Containers.map(({ name }) => ({ id: name, name })), identity).map((kind) => row(kind, '')),
    ...(Gold > 0 ? [coins(Gold)] : []),
  ];
  const isCutShort = [Players, Npcs, Items, Containers].some((list) => list.length >= MOST_LISTED);
  return section('Here', isCutShort ? `The first ${MOST_LISTED} of a kind` : rows.length > 0 ? '' : 'Only you', el('ul', { class: 'things' }, rows));
}

/** @param {number} amount */
function coins(amount) {
  return el('li', { 'data-key': 'gold' },
    el('span', { class: 'name acorn' }, `${amount.toLocaleString()} gold`),
    moveButtons([{ label: 'Get', command: 'get gold' }], 'gold'));
}

/** @param {Person} mob */
function marks({ adjectives, quest_flag }) {
  return [quest_flag && tag('quest', 'acorn'), adjectives.includes('hostile') && tag('hostile', 'berry')];
}

/**
 * Those who trade, give quests, have a proper name or follow a player are not a slip of the finger
 * from a fight.
 * @param {Person} mob
 */
function approaches(mob) {
  const { name, adjectives, quest_flag, aggro } = mob;
  if (adjectives.includes('charmed')) return [];
  const peaceful = [
    ...(quest_flag || /^\p{Lu}/u.test(name) ? [act('talk', mob)] : []),
    ...(adjectives.includes('shop') ? [{ label: 'Shop', command: 'list' }] : []),
  ];
  const isFoe = aggro || adjectives.includes('hostile') || peaceful.length === 0;
  return isFoe ? [act('attack', mob)] : peaceful;
}

/** @param {Thing} item */
function floorMoves(item) {
  return [...(item.fixed ? [] : [act('get', item)]), ...(item.liquid ? [act('drink', item)] : [])];
}

/** @param {Carried} item */
function uses(item) {
  return item.verbs.map((verb) => act(verb, item));
}

/** @param {GameState} state */
function quests(state) {
  const open = state['Char.Quests']?.filter((quest) => quest.completion < 100) ?? [];
  const entries = open.map(({ name, description, hint, progress }) =>
    el('li', {}, el('b', {}, name), el('p', { class: 'muted' }, description), el('p', {}, hint),
      progress && el('p', {}, `${progress.label}: ${progress.count} of ${progress.needed}`)));
  return open.length > 0 && section('Quests', '', el('ul', { class: 'notes' }, entries));
}

/** @param {GameState} state */
function belongings({ 'Char.Info': info, 'Char.Worth': worth, 'Char.Inventory': inventory, 'Char.Affects': affects }) {
  if (!info || !inventory) return null;
  const { items, Summary: { count, max } } = inventory.Backpack;
  const gear = Object.entries(inventory.Worn).flatMap(([slot, { id, handle, name, bag, label }]) =>
    id && name ? [{ thing: { id, handle, name, bag }, count: 1, key: slot, label: label ?? slot }] : []);
  const worn = gear.flatMap((kind) => itemRows(kind, [], [tag(kind.label)]));
  const owned = [...items, ...gear.map((kind) => kind.thing)];
  const carried = tally(items, identity).flatMap((kind) => itemRows(kind, [...uses(kind.thing), ...stow(kind.thing, owned)]));
  return section(info.name, `Level ${info.level} ${info.race}`,
    el('p', { class: 'tags' },
      worth && tag(`${worth.gold_carry.toLocaleString()} gold`, 'acorn'),
      tag(`${count} of ${max} carried`),
      Object.values(affects ?? {}).map(({ name }) => tag(name, 'heather'))),
    el('ul', { class: 'things' }, worn, carried));
}
