// Runs admin commands, whether typed or clicked, and shows what they answer.

import { byId, targetWith } from '../shared/dom.js';
import { History } from '../shared/history.js';
import { Presses } from '../shared/presses.js';
import { Scrollback } from '../shared/scrollback.js';
import { leadOf, masked } from '../shared/secrets.js';
import { echo, message } from '../shared/text.js';
import { command } from './api.js';

const OUTCOME_MS = 5000;

const log = byId('log', HTMLElement);
const outcome = byId('outcome', HTMLElement);
const scrollback = new Scrollback(log);
const history = new History();
let outcomeTimer = 0;

/**
 * The start of a line that goes on with a password. None is an admin command, but fingers have habits.
 * @param {string} line
 */
const secretLead = (line) => leadOf(line, ['create']);

/** @param {() => Promise<void>} onDone Called after each command. */
export function offerCommands(onDone) {
  const field = byId('line', HTMLInputElement);
  history.answerArrows(field);
  byId('console', HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    if (!secretLead(field.value)) history.add(field.value);
    history.rewind();
    run(field.value).then(onDone);
    field.value = '';
    field.classList.remove('secret');
  });
  field.addEventListener('input', () => field.classList.toggle('secret', secretLead(field.value) !== null));

  const presses = new Presses();
  document.addEventListener('click', async (event) => {
    const clicked = targetWith(event, 'data-command')?.dataset.command;
    if (!clicked || !presses.take(event)) return;
    const line = clicked.startsWith('kick ') ? await confirmKick(clicked) : clicked;
    if (!line) return;
    presses.wait(true);
    showOutcome(await run(line));
    await onDone();
    presses.wait(false);
  });
}

/** Forgets the commands and their answers, one of which may be a new password. */
export function clearAnswers() {
  log.replaceChildren();
  history.clear();
}

/** @param {string} line */
async function run(line) {
  const result = await command(line);
  const { ok, spans } = 'value' in result ? result.value : { ok: false, spans: [{ text: result.error }] };
  const answer = message(spans.length > 0 ? spans : [{ text: ok ? 'Done.' : 'Refused.' }]);
  answer.classList.toggle('failed', !ok);
  scrollback.add(echo('› ', masked(line, secretLead(line) ?? line)));
  scrollback.add(answer);
  scrollback.follow();
  return { ok, text: answer.innerText };
}

/**
 * Repeats an answer where it can be seen, for the log may be far from the button.
 * @param {{ok: boolean, text: string}} answer
 */
function showOutcome({ ok, text }) {
  outcome.textContent = text;
  outcome.className = ok ? 'moss' : 'berry';
  outcome.hidden = false;
  clearTimeout(outcomeTimer);
  outcomeTimer = setTimeout(() => (outcome.hidden = true), OUTCOME_MS);
}

/**
 * The command with a reason added, or null if the admin thinks better of it.
 * @param {string} line
 * @returns {Promise<string | null>}
 */
function confirmKick(line) {
  const dialog = byId('kick', HTMLDialogElement);
  const reason = byId('kick-reason', HTMLInputElement);
  byId('kick-title', HTMLElement).textContent = `${line.replace('kick', 'Kick')}?`;
  reason.value = dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => resolve(dialog.returnValue ? `${line} ${reason.value}`.trim() : null), { once: true });
  });
}
