// The scene in the Delve. docs/delve.md describes its data.

import { el, tag } from '/shared/dom.js';
import { chart } from '/client/chart.js';
import { addMinigame } from '/client/minigames.js';
import { healthMeter, meter, moveButtons, section, sending, times } from '/client/widgets.js';

/** @import { Move } from '/client/protocol.js' */
/** @import { Scene } from '/client/scene.js' */

/**
 * @typedef {object} Delve
 * @property {true} active
 * @property {number | null} floor
 * @property {Hero} hero
 * @property {{name: string, text: string, harmful: boolean}[]} effects
 * @property {{width: number, height: number, cells: Cell[]} | null} map
 * @property {Foe | null} foe
 * @property {Item[]} items
 * @property {Record<string, number>} capacity
 * @property {Action[]} actions
 */

/**
 * @typedef {{class: string, level: number, xp: number, xpMax: number | null, points: number,
 *   hp: number, hpMax: number, stamina: number | null, staminaMax: number, dread: number, dreadMax: number,
 *   mood: string | null, gold: number, vigor: number, might: number, cunning: number}} Hero
 * @typedef {{x: number, y: number, kind: string, symbol: string, visited: boolean, here: boolean,
 *   hunter: boolean, exits: (keyof typeof STEPS)[], command: string | null}} Cell
 * @typedef {{name: string, health: {low: number, high: number} | null, turn: number, statuses: string[],
 *   intent: string | null, hint: string | null, facts: string[]}} Foe
 * @typedef {{id: string, name: string, count: number, place: string, rarity: string, risk: string, text: string,
 *   actions: Move[]}} Item
 * @typedef {{label: string, command: string | null, cost: string | null, text: string | null,
 *   barred: string | null}} Action
 */

const STEPS = {
  north: { dx: 0, dy: -1 },
  east: { dx: 1, dy: 0 },
  south: { dx: 0, dy: 1 },
  west: { dx: -1, dy: 0 },
};

/**
 * By a room's kind, an item's rarity, or its risk.
 * @type {Record<string, string | undefined>}
 */
const TINTS = {
  enemy: 'berry', boss: 'berry', treasure: 'acorn', 'items left': 'acorn', event: 'heather',
  waystone: 'frost', threshold: 'frost', uncommon: 'moss', rare: 'frost', SAFE: 'moss', PROTECTED: 'moss',
};

const PLACES = { worn: 'Worn', belt: 'Belt', pack: 'Pack', stash: 'Stash' };

addMinigame('Chitter.Delve', delve);

/**
 * @param {Delve} data
 * @returns {Scene}
 */
function delve(data) {
  const { hero, foe, floor, map } = data;
  return {
    name: 'delve',
    panelsLabel: 'Delve',
    vitals: [
      el('div', { class: 'meters foes' }, foe && foeMeter(foe)),
      el('div', { class: 'meters' },
        healthMeter(hero.hp, hero.hpMax),
        meter('Dread', hero.dread, hero.dreadMax, 'heather'),
        hero.stamina !== null && meter('Stamina', hero.stamina, hero.staminaMax, 'acorn')),
    ],
    actions: data.actions.map(action),
    panels: [
      section('The Delve', floor === null ? 'At camp' : `Floor ${floor}`, map && floorMap(map)),
      foe && foePanel(foe),
      heroPanel(data),
      ...Object.entries(PLACES).map(([place, title]) => itemsPanel(data, place, title)),
    ],
  };
}

/** @param {Action} action */
function action({ label, command, cost, text, barred }) {
  // A narrow screen has room for the cost alone. The rest is in the text above.
  const detail = barred ?? (cost && text ? [cost, el('span', { class: 'roomy' }, ` · ${text}`)] : cost ?? text);
  // Its label says what a command's handle stands for, and stays the same while it is barred.
  const shown = command?.includes('#') ? label : undefined;
  return el('button', { ...(command && sending(command, shown)), 'data-key': label, class: 'choice', disabled: !command },
    label, detail && el('small', { class: barred && 'roomy' }, ' ', detail));
}

/** @param {Foe} foe */
function foeMeter({ name, health }) {
  if (!health) return meter(name, 0, 100, 'berry', '???');
  const { low, high } = health;
  return meter(name, (low + high) / 2, 100, 'berry', low === high ? `${low}%` : `${low}–${high}%`);
}

/** @param {Foe} foe */
function foePanel({ name, turn, statuses, intent, hint, facts }) {
  const isKnown = Boolean(intent ?? hint) || statuses.length + facts.length > 0;
  return isKnown && section(name, `Turn ${turn}`,
    intent && el('p', { class: 'warning' }, intent),
    hint && el('p', { class: 'muted' }, hint),
    el('p', { class: 'tags' }, statuses.map((it) => tag(it, 'heather')), facts.map((it) => tag(it))));
}

/** @param {NonNullable<Delve['map']>} map */
function floorMap({ width, height, cells }) {
  const spots = cells.map((cell) => ({
    ...cell,
    name: cell.hunter ? 'the Watcher' : cell.kind,
    symbol: cell.here ? '@' : cell.hunter ? 'W' : cell.symbol,
    look: cell.here ? 'here' : `${cell.hunter ? 'berry' : TINTS[cell.kind] ?? ''} ${cell.visited ? '' : 'unknown'}`,
    ways: cell.exits.map((exit) => STEPS[exit]),
  }));
  const middle = { x: (width - 1) / 2, y: (height - 1) / 2 };
  return chart(spots, { ...middle, width: Math.max(width + 0.4, 6.6), height: Math.max(height + 0.4, 3.4) });
}

/** @param {Delve} data */
function heroPanel({ hero, effects }) {
  const figures = { Vigor: hero.vigor, Might: hero.might, Cunning: hero.cunning, Gold: hero.gold };
  return section(hero.class, `Level ${hero.level}`,
    hero.xpMax !== null && meter('XP', hero.xp, hero.xpMax, 'frost'),
    el('dl', { class: 'figures' }, Object.entries(figures).map(([name, value]) =>
      el('div', {}, el('dt', { class: 'eyebrow' }, name), el('dd', {}, value)))),
    el('p', { class: 'tags' },
      hero.mood && tag(hero.mood, 'heather'),
      hero.points > 0 && tag(`${hero.points} to train`, 'acorn'),
      effects.map(({ name, text, harmful }) => tag(text ? `${name}: ${text}` : name, harmful ? 'berry' : 'moss'))));
}

/**
 * @param {Delve} data
 * @param {string} place
 * @param {string} title
 */
function itemsPanel({ items, capacity }, place, title) {
  const nameOf = (/** @type {string} */ id) => items.find((item) => item.id === id)?.name ?? id;
  const spelt = (/** @type {Move} */ move) => ({ ...move, shown: move.command.replace(/#\w+/g, nameOf) });
  const rows = items.filter((item) => item.place === place).map(({ id, name, count, rarity, risk, text, actions }) =>
    el('li', { 'data-key': id },
      el('div', { class: 'described' },
        el('span', { class: `name ${TINTS[rarity] ?? ''}` }, name, times(count)), ' ',
        tag(risk.toLowerCase(), TINTS[risk]),
        el('p', { class: 'muted' }, [rarity !== 'common' && rarity, text].filter(Boolean).join(' · '))),
      moveButtons(actions.map(spelt), name)));
  const room = place in capacity ? `${rows.length} of ${capacity[place]}` : '';
  return rows.length > 0 && section(title, room, el('ul', { class: 'things' }, rows));
}
