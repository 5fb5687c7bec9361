// The admin page: signs in, and keeps the overview fresh.

import { byId, update } from '../shared/dom.js';
import { Steady } from '../shared/steady.js';
import * as api from './api.js';
import { clearAnswers, offerCommands } from './commands.js';
import { auditList, diagnosticList, lastBackup, playerTable, scriptErrorList, zoneTable } from './lists.js';
import { loadCharts } from './load.js';
import { carryOver } from './roster.js';
import { duration } from './time.js';

/** @import { Children } from '../shared/dom.js' */
/** @import { Overview } from './api.js' */
/** @import { Listed } from './roster.js' */

const REFRESH_MS = 5000;

const door = byId('door', HTMLElement);
const desk = byId('desk', HTMLElement);
const refusal = byId('refusal', HTMLElement);
const nameField = byId('name', HTMLInputElement);
const passwordField = byId('password', HTMLInputElement);
const filter = byId('filter', HTMLInputElement);

/**
 * What goes in each element, by its id.
 * @type {Record<string, (overview: Overview) => Children>}
 */
const PARTS = {
  'game-name': ({ name }) => name,
  standing: ({ admin, now, started }) => `Up ${duration(now - started)} · signed in as ${admin}`,
  trouble: (overview) => failure ?? overview.trouble,
  load: loadCharts,
  players: (overview) => playerTable(overview, listed, filter.value),
  zones: zoneTable,
  diagnostics: diagnosticList,
  'script-errors': scriptErrorList,
  backup: lastBackup,
  audit: auditList,
};

/** @type {Overview | null} */
let latest = null;
/** @type {Listed[]} */
let listed = [];
/**
 * What has gone wrong with this page's own requests.
 * @type {string | null}
 */
let failure = null;
let refreshes = 0;

const steady = new Steady(() => {
  for (const [id, part] of Object.entries(PARTS)) update(byId(id, HTMLElement), latest && part(latest));
});

/** @param {string} what */
function showFailure(what) {
  failure = what;
  steady.redraw();
}

/** @param {Overview | null} overview Null to show the sign-in form, and nothing of the game. */
function show(overview) {
  latest = overview;
  listed = overview ? carryOver(listed, overview) : [];
  failure = null;
  steady.redraw();
  document.title = overview ? `${overview.name} admin` : 'Admin';
  desk.hidden = !overview;
  door.hidden = Boolean(overview);
  if (overview) return;
  clearAnswers();
  nameField.focus();
}

async function refresh() {
  const mine = ++refreshes;
  const result = await api.overview();
  if (mine !== refreshes) return;
  if ('value' in result) return show(result.value);
  if (latest && !result.signedOut) return showFailure(`${result.error} What is shown may be out of date.`);
  refusal.textContent = !result.signedOut ? result.error : latest ? 'Your session has ended. Sign in again.' : '';
  show(null);
}

byId('sign-in', HTMLFormElement).addEventListener('submit', async (event) => {
  event.preventDefault();
  refusal.textContent = '';
  const result = await api.signIn(nameField.value.trim(), passwordField.value);
  passwordField.value = '';
  if ('value' in result) return refresh();
  refusal.textContent = result.error;
  passwordField.focus();
});

byId('sign-out', HTMLButtonElement).addEventListener('click', async () => {
  const result = await api.signOut();
  if ('error' in result && !result.signedOut) return showFailure(`${result.error} You are still signed in.`);
  refreshes += 1;
  show(null);
});

const refreshIfWatched = () => latest && !document.hidden && refresh();
setInterval(refreshIfWatched, REFRESH_MS);
document.addEventListener('visibilitychange', refreshIfWatched);
filter.addEventListener('input', () => steady.redraw());
offerCommands(refresh);
refresh();
