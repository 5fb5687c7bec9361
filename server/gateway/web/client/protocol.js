// The types of what crosses the WebSocket, as far as this page uses them.

/** @import { Span } from '../shared/lines.js' */

/**
 * @typedef {{type: 'hello', screenReader: boolean}
 *   | {type: 'line', text: string}
 *   | {type: 'ping'}
 *   | {type: 'resume', token: string}} Outgoing
 */

/**
 * `answered` comes when the server has answered all the lines that it has had, and counts them.
 * @typedef {{type: 'text', spans: Span[]}
 *   | {type: 'prompt', spans: Span[]}
 *   | {type: 'hide', on: boolean}
 *   | {type: 'prefer', screenReader: boolean, color: boolean}
 *   | {type: 'answered', lines: number}
 *   | {type: 'pong'}
 *   | {type: 'bye'}
 *   | {[Name in keyof Packages]: {type: 'data', name: Name, value: Packages[Name]}}[keyof Packages]} Incoming
 */

/**
 * The GMCP packages, by name. Each minigame has one more, which `minigames.js` handles.
 * @typedef {{
 *   'Char.Affects': Record<string, {name: string, description: string}>,
 *   'Char.Enemies': {name: string, hp: number, hp_max: number, engaged: boolean}[],
 *   'Char.Info': {name: string, race: string, class: string, level: number},
 *   'Char.Inventory': Inventory,
 *   'Char.Quests': {name: string, description: string, hint: string, completion: number, progress?: QuestProgress}[],
 *   'Char.Vitals': {hp: number, hp_max: number, sp: number, sp_max: number},
 *   'Char.Worth': {gold_carry: number, xp: number, tnl: number},
 *   'Chitter.Map': {here: number, zone: string, rooms: MappedRoom[]},
 *   'Chitter.Session': {token: string | null},
 *   'Chitter.Words': {commands: string[]},
 *   'Room.Info': {name: string, area: string, exitsv2: Record<string, Exit>, Contents: Contents},
 *   'Room.Info.Contents': Contents,
 * }} Packages
 */

/**
 * The latest of each package.
 * @typedef {Partial<Packages>} GameState
 */

/** @typedef {{name: string}} Named */
/** @typedef {{capacity: number, lid: 'open' | 'closed' | 'locked' | null, contents: Thing[]}} Bag */
/** @typedef {{id: string, handle?: string, name: string, fixed?: boolean, liquid?: string, bag?: Bag}} Thing An item's `id` is its kind's, and its `handle` its own. */
/** @typedef {Thing & {verbs: string[]}} Carried */
/** @typedef {{num: number, details: string[], door?: {name: string, state: 'open' | 'closed' | 'locked'}}} Exit */
/** @typedef {{label: string, count: number, needed: number}} QuestProgress */
/** @typedef {Thing & {adjectives: string[], aggro: boolean, quest_flag: boolean}} Person */
/** @typedef {{Players: Person[], Npcs: Person[], Items: Thing[], Containers: Named[], Gold: number}} Contents */

/**
 * @typedef {object} Inventory
 * @property {{items: Carried[], Summary: {count: number, max: number}}} Backpack
 * @property {Record<string, Partial<Thing> & {label?: string}>} Worn
 */

/**
 * @typedef {object} MappedRoom
 * @property {number} num
 * @property {string} name
 * @property {number} x
 * @property {number} y
 * @property {number} z
 * @property {string} symbol
 * @property {boolean} visited
 * @property {{name: string, to: number, dx: number, dy: number, dz: number, door?: string}[]} exits
 */

/**
 * `shown` is the command with names in place of any ids.
 * @typedef {{label: string, command: string, shown?: string}} Move
 */

export {};
