// The prompt and the command line, which becomes a password field when the server hides input.

import { byId, targetWith, update } from '../shared/dom.js';
import { History } from '../shared/history.js';
import { harmlessStartOf, leadOf, leadsToPassword, masked } from '../shared/secrets.js';
import { echo, painted } from '../shared/text.js';
import { Completion } from './completion.js';
import { pastLines } from './storage.js';

/** @import { Span } from '../shared/lines.js' */
/** @import { Completer } from './completion.js' */

const INTERRUPTED = 'The password is no longer being asked for. Press Enter to go on.';

const form = byId('entry', HTMLFormElement);
const prompt = byId('prompt', HTMLElement);
const line = byId('line', HTMLInputElement);
const password = byId('password', HTMLInputElement);

export class Entry {
  /** Whether the login is over. */
  isPlaying = false;
  isReadAloud = false;
  /**
   * The words of the game's commands.
   * @type {string[]}
   */
  commands = [];
  #history = new History(pastLines.get());
  #completion;
  #send;
  /** @type {Span[]} */
  #prompt = [];
  /** Whether the server wants input hidden. */
  #isAsked = false;
  /** A line is on its way that may be answered by a request for a password. */
  #mayBeAsked = false;
  /** The request ended unanswered, and whoever is typing may not have noticed. */
  #isInterrupted = false;

  /**
   * @param {(text: string, shown: HTMLElement) => boolean} send Sends a line and shows its echo, if it can.
   * @param {Completer} complete
   */
  constructor(send, complete) {
    this.#send = send;
    this.#completion = new Completion(line, byId('suggestions', HTMLElement), (...typed) => (this.#maskLine() ? [] : complete(...typed)));
    this.#history.answerArrows(line);
    byId('recall', HTMLButtonElement).addEventListener('click', () => password.hidden && this.#history.step(line, 1));
    for (const type of ['input', 'keyup']) line.addEventListener(type, () => this.#maskLine());
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#submit();
    });
    // A button that took the focus would put a phone's keyboard away.
    form.addEventListener('mousedown', (event) => {
      if (!(targetWith(event, 'type') instanceof HTMLInputElement)) event.preventDefault();
    });
  }

  get #field() {
    return password.hidden ? line : password;
  }

  focus() {
    this.#field.focus();
  }

  /** @param {Span[]} spans */
  showPrompt(spans) {
    this.#prompt = spans;
    this.#show();
  }

  /** @param {boolean} on */
  hideInput(on) {
    this.#isInterrupted = !on && (this.#isInterrupted || (this.#isAsked && !this.#mayBeAsked));
    this.#isAsked = on;
    this.#show();
  }

  /** For when every line that was sent has had its answer. */
  answered() {
    this.#mayBeAsked = false;
    this.#show();
  }

  /** For when the link has gone. */
  reset() {
    this.#isInterrupted ||= this.#isAsked || (!password.hidden && password.value !== '');
    this.isPlaying = this.#isAsked = this.#mayBeAsked = false;
    this.showPrompt([]);
  }

  /** For when the player has shown that they know the request for a password is over. */
  goOn() {
    this.#isInterrupted = false;
    this.#show();
  }

  /**
   * Sends a command that was clicked, unless it would be taken for a name or a password.
   * @param {string} command
   * @param {string} shown
   */
  run(command, shown = command) {
    this.goOn();
    if (this.isPlaying && password.hidden) this.#send(command, this.#echo(shown));
  }

  #show() {
    // After a password the field stays hidden until the verdict, since it may be asked for again.
    const isHidden = this.#isAsked || this.#isInterrupted || (this.#mayBeAsked && !password.hidden);
    // In play a prompt comes with every blow, except in the mode that has the server hold them back.
    prompt.setAttribute('aria-live', !this.isPlaying || isHidden || this.isReadAloud ? 'polite' : 'off');
    update(prompt, this.#isInterrupted ? INTERRUPTED : painted(this.#prompt));
    if (isHidden !== password.hidden) return;
    const hadFocus = document.activeElement === this.#field;
    // A quick typist has begun the password already. What was typed unseen is never shown.
    password.value = isHidden ? line.value : '';
    line.value = '';
    (isHidden ? password : line).hidden = false;
    if (hadFocus) (isHidden ? password : line).focus();
    (isHidden ? line : password).hidden = true;
  }

  /** Shows the line as dots while it has a secret in it, and says whether it has. */
  #maskLine() {
    return line.classList.toggle('secret', leadOf(line.value, this.isPlaying ? this.commands : []) !== null);
  }

  /**
   * The part of a line that may be shown.
   * @param {string} text
   */
  #plainPart(text) {
    if (!password.hidden || this.#mayBeAsked) return '';
    return this.isPlaying ? (leadOf(text, this.commands) ?? text) : harmlessStartOf(text);
  }

  #submit() {
    if (this.#isInterrupted) return this.goOn();
    const field = this.#field;
    const text = field.value;
    const shown = masked(text, this.#plainPart(text));
    if (!this.#send(text, this.#echo(shown))) return;
    field.value = '';
    this.#maskLine();
    this.#completion.dismiss();
    this.#history.rewind();
    this.#mayBeAsked ||= !this.isPlaying || field === password || leadsToPassword(text);
    // Before the login, any line may be a password that was typed at the wrong prompt.
    if (shown !== text || !this.isPlaying) return;
    this.#history.add(text);
    pastLines.set(this.#history.lines);
  }

  /** @param {string} text */
  #echo(text) {
    return echo(this.isPlaying && password.hidden ? '› ' : prompt.textContent, text);
  }
}
