// Fills the bars, the buttons and the panels from the game's data.

import { byId, update } from '../shared/dom.js';
import { minigameScene } from './minigames.js';
import { town } from './town.js';

/** @import { Child } from '../shared/dom.js' */
/** @import { GameState } from './protocol.js' */

/**
 * @typedef {object} Scene
 * @property {string} name The body's `data-scene`, by which a stylesheet can change the layout.
 * @property {string} panelsLabel For the button that shows the panels on a narrow screen.
 * @property {boolean} [opensPanels] Whether a narrow screen starts with the panels shown. It is
 *   usually better spent on text.
 * @property {Child[]} vitals
 * @property {Child[]} actions
 * @property {Child[]} panels
 */

const actions = byId('actions', HTMLElement);
const panelsButton = byId('show-panels', HTMLButtonElement);

panelsButton.addEventListener('click', () => showPanels(!document.body.classList.contains('with-panels')));

/** @param {GameState} state */
export function showScene(state) {
  const scene = sceneOf(state);
  if (document.body.dataset.scene !== scene.name) {
    document.body.dataset.scene = scene.name;
    showPanels(scene.opensPanels ?? false);
  }
  panelsButton.textContent = scene.panelsLabel;
  update(byId('vitals', HTMLElement), scene.vitals);
  update(actions, scene.actions);
  update(byId('scene', HTMLElement), scene.panels);
}

/** The commands of the buttons above the command line. */
export function offeredCommands() {
  return [...actions.children].flatMap((button) => button.getAttribute('data-command')?.replace(/ #\w+/g, '') ?? []);
}

/** @param {boolean} on */
function showPanels(on) {
  document.body.classList.toggle('with-panels', on);
  panelsButton.setAttribute('aria-expanded', String(on));
}

/**
 * @param {GameState} state
 * @returns {Scene}
 */
function sceneOf(state) {
  const minigame = minigameScene(state);
  if (minigame) return minigame;
  if (state['Char.Vitals']) return town(state);
  return { name: 'welcome', panelsLabel: '', vitals: [], actions: [], panels: [] };
}
