// The player's page: joins the link, the scrollback, the command line and the panels.

import { byId, el, targetWith } from '../shared/dom.js';
import { Presses } from '../shared/presses.js';
import { Scrollback } from '../shared/scrollback.js';
import { Steady } from '../shared/steady.js';
import { message } from '../shared/text.js';
import { Entry } from './entry.js';
import { answerKeys, fitAboveKeyboard } from './keyboard.js';
import { Link } from './link.js';
import { offerOptions } from './options.js';
import { offeredCommands, showScene } from './scene.js';
import { showGameInfo, showLinkState } from './status.js';
import { token } from './storage.js';
import { Vocabulary } from './vocabulary.js';
import { Walk } from './walk.js';

/** @import { LinkState } from './link.js' */
/** @import { GameState, Incoming } from './protocol.js' */

const log = byId('log', HTMLElement);
const unread = byId('unread', HTMLButtonElement);
const readerButton = byId('screen-reader', HTMLButtonElement);
const hasMouse = matchMedia('(pointer: fine)');

/** @type {GameState} */
let state = {};
let isDrawing = false;
let isOpen = false;
/** What was drawn last, which stays up while the player is on their way back. */
let shownState = state;

const vocabulary = new Vocabulary();
const scrollback = new Scrollback(log, (isUnread) => (unread.hidden = !isUnread));
const link = new Link(receive, linkChanged);
const entry = new Entry(send, (start, isCommand) => vocabulary.complete(start, isCommand, state, offeredCommands()));
const walk = new Walk((line) => entry.run(line));
const presses = new Presses();
const steady = new Steady(() => showScene(shownState));

/**
 * @param {string} text
 * @param {HTMLElement} shown
 */
function send(text, shown) {
  walk.stop();
  if (!link.sendLine(text)) {
    link.connect();
    return false;
  }
  presses.wait(true);
  scrollback.add(shown);
  scrollback.follow();
  return true;
}

/** @param {Incoming} incoming */
function receive(incoming) {
  switch (incoming.type) {
    case 'text':
      vocabulary.notice(incoming.spans);
      return scrollback.add(message(incoming.spans));
    case 'prompt':
      return entry.showPrompt(incoming.spans);
    case 'hide':
      return entry.hideInput(incoming.on);
    case 'prefer':
      // The server sends this at each login, and never before one.
      entry.isPlaying = true;
      // A press before the login was for this character, and must not change the next.
      link.askForScreenReader(false);
      document.body.classList.toggle('colourless', !incoming.color);
      return showScreenReader(incoming.screenReader);
    case 'answered':
      entry.answered();
      presses.wait(false);
      return walk.answered(state);
    case 'data':
      // A token that was refused leaves the page at the first prompt, with nothing of the character.
      if (incoming.name === 'Chitter.Session' && !incoming.value.token && !entry.isPlaying && shownState['Char.Vitals']) forgetCharacter();
      Object.assign(state, { [incoming.name]: incoming.value });
      if (incoming.name === 'Room.Info') state['Room.Info.Contents'] = incoming.value.Contents;
      if (incoming.name === 'Chitter.Words') entry.commands = incoming.value.commands;
      return redraw();
  }
}

/** @param {boolean} on */
function showScreenReader(on) {
  entry.isReadAloud = on;
  readerButton.setAttribute('aria-pressed', String(on));
}

/** @param {string} text */
function notice(text) {
  scrollback.add(el('p', { class: 'notice' }, text));
}

/** @param {LinkState} linkState */
function linkChanged(linkState) {
  showLinkState(linkState);
  const wasOpen = isOpen;
  isOpen = linkState.name === 'open';
  if (isOpen) return void showGameInfo();
  if (!wasOpen) return;
  walk.stop();
  presses.wait(false);
  notice(linkState.name === 'closed' ? 'Disconnected' : 'Connection lost');
  if (linkState.name !== 'closed' && link.unanswered > 0) {
    notice(`Your last ${link.unanswered > 1 ? `${link.unanswered} lines` : 'line'} had no answer, and may not have run`);
  }
  // The modes were the character's, and the next to log in may be someone else.
  if (entry.isPlaying && !token.get()) forgetCharacter();
  entry.reset();
  state = {};
  if (!token.get()) redraw();
}

function forgetCharacter() {
  showScreenReader(false);
  document.body.classList.remove('colourless');
}

/** Draws the panels once for all the data that arrives together. */
function redraw() {
  if (isDrawing) return;
  isDrawing = true;
  queueMicrotask(() => {
    isDrawing = false;
    const hadFocus = document.activeElement !== document.body;
    shownState = state;
    steady.redraw();
    if (hadFocus && document.activeElement === document.body && hasMouse.matches) entry.focus();
  });
}

document.addEventListener('click', (event) => {
  const { command, shown } = targetWith(event, 'data-command')?.dataset ?? {};
  const goal = targetWith(event, 'data-goal')?.dataset.goal;
  if (command && presses.take(event)) entry.run(command, shown);
  if (goal && presses.take(event)) walk.start(Number(goal), state);
  // After a click with the mouse, typing goes on. A tap must not bring up the keyboard.
  const isOnText = targetWith(event, 'role') === log && getSelection()?.isCollapsed;
  if ((command || goal || isOnText) && event.detail > 0 && hasMouse.matches && !entry.isReadAloud) entry.focus();
});
unread.addEventListener('click', () => scrollback.follow());
byId('reconnect', HTMLButtonElement).addEventListener('click', () => {
  link.connect();
  entry.goOn();
  entry.focus();
});

readerButton.addEventListener('click', (event) => {
  if (!presses.take(event)) return;
  const on = !entry.isReadAloud;
  // In play the mode is the character's, and the server's answer sets the page's.
  if (entry.isPlaying) return entry.run(`screenreader ${on ? 'on' : 'off'}`);
  link.askForScreenReader(on);
  showScreenReader(on);
});

offerOptions();
answerKeys(entry, scrollback);
fitAboveKeyboard();
link.connect();
entry.focus();
