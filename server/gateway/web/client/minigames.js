// Draws the minigame that the player is in, with the game's own module or else as a plain panel.

import { el } from '../shared/dom.js';
import { moveButton, section } from './widgets.js';

/** @import { GameState, Move } from './protocol.js' */
/** @import { Scene } from './scene.js' */

/** @typedef {{title: string, lines: string[], buttons: Move[]}} PlainPanel */

/**
 * The function that draws each game, by the name of the game's GMCP package.
 * @type {Map<string, (data: any) => Scene>}
 */
const drawers = new Map();

/**
 * A game's `panel.js` calls this to draw its own scene. The page runs those modules before its own.
 * @template Data
 * @param {`Chitter.${string}`} packageName
 * @param {(data: Data) => Scene} draw It is given the package whenever that has `"active": true`.
 */
export function addMinigame(packageName, draw) {
  drawers.set(packageName, draw);
}

/**
 * @param {GameState} state
 * @returns {Scene | null}
 */
export function minigameScene(state) {
  for (const [name, data] of Object.entries(/** @type {Record<string, any>} */ (state))) {
    if (!name.startsWith('Chitter.') || data?.active !== true) continue;
    // A game whose module did not load has no plain panel either, and is played by its text.
    const draw = drawers.get(name) ?? (Array.isArray(data.buttons) ? plainScene : null);
    if (draw) return draw(data);
  }
  return null;
}

/**
 * The buttons go above the command line, where a phone shows them even with its panels closed.
 * @param {PlainPanel} panel
 * @returns {Scene}
 */
function plainScene({ title, lines, buttons }) {
  return {
    name: 'minigame',
    panelsLabel: 'Game',
    vitals: [],
    actions: buttons.map((button) => moveButton(button)),
    panels: [section(title, '', lines.map((line) => el('p', { class: 'plain-line' }, line)))],
  };
}
