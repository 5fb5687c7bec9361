// The WebSocket to the game. It comes back by itself, and logs in again with the session's token.

import { Heartbeat } from './heartbeat.js';
import { token } from './storage.js';

/** @import { Incoming, Outgoing } from './protocol.js' */

/**
 * `waiting` will try again at `retryAt`; `closed` was ended on purpose, and will not.
 * @typedef {{name: 'connecting' | 'open' | 'closed'} | {name: 'waiting', retryAt: number}} LinkState
 */

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 15_000;
const CONNECT_WITHIN_MS = 15_000;

/** A link that has lasted this long was a success, so the waits start afresh. */
const STEADY_MS = 10_000;

export class Link {
  #onMessage;
  #onState;
  /** @type {WebSocket | null} */
  #socket = null;
  /** Stops listening to the socket. */
  #listening = new AbortController();
  #heartbeat = new Heartbeat(() => this.#send({ type: 'ping' }), () => this.#closed());
  #screenReader = false;
  /** How many lines have been sent on this socket, and how many of them answered. */
  #lines = 0;
  #answered = 0;
  #failures = 0;
  #timer = 0;
  #isWaiting = false;
  #saidBye = false;
  /**
   * While a token is being tried, the text that has come. It may be a greeting that asks for a name.
   * @type {Incoming[] | null}
   */
  #held = null;

  /**
   * @param {(message: Incoming) => void} onMessage
   * @param {(state: LinkState) => void} onState
   */
  constructor(onMessage, onState) {
    this.#onMessage = onMessage;
    this.#onState = onState;
    const hurry = () => {
      this.#heartbeat.expect();
      if (this.#isWaiting && !document.hidden) this.connect();
    };
    addEventListener('online', hurry);
    addEventListener('offline', () => this.#heartbeat.expect());
    document.addEventListener('visibilitychange', hurry);
  }

  /** How many lines have had no answer, on this link or else on the one that was lost. */
  get unanswered() {
    return this.#lines - this.#answered;
  }

  /** Connects now, unless that is done or under way. */
  connect() {
    if (this.#socket) return;
    clearTimeout(this.#timer);
    this.#isWaiting = this.#saidBye = false;
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws`);
    this.#socket = socket;
    this.#lines = this.#answered = 0;
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    this.#timer = setTimeout(() => this.#closed(), CONNECT_WITHIN_MS);
    socket.addEventListener('open', () => this.#opened(), { signal });
    socket.addEventListener('close', () => this.#closed(), { signal });
    socket.addEventListener('message', ({ data }) => {
      this.#heartbeat.heard();
      for (const message of JSON.parse(data)) this.#receive(message);
    }, { signal });
    this.#onState({ name: 'connecting' });
  }

  /**
   * Asks that the next character to log in be put in screen reader mode, or withdraws that.
   * @param {boolean} on
   */
  askForScreenReader(on) {
    if (on === this.#screenReader) return;
    this.#screenReader = on;
    this.#describe();
  }

  /**
   * Whether the line could be sent.
   * @param {string} text
   */
  sendLine(text) {
    if (!this.#send({ type: 'line', text })) return false;
    this.#lines += 1;
    this.#heartbeat.expect();
    return true;
  }

  #describe() {
    this.#send({ type: 'hello', screenReader: this.#screenReader });
  }

  /** @param {Outgoing} message */
  #send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #opened() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#failures = 0), STEADY_MS);
    this.#heartbeat.heard();
    this.#describe();
    const saved = token.get();
    if (saved) {
      this.#held = [];
      this.#send({ type: 'resume', token: saved });
    }
    this.#onState({ name: 'open' });
  }

  /** @param {Incoming} message */
  #receive(message) {
    if (message.type === 'bye') {
      this.#saidBye = true;
    } else if (message.type === 'answered') {
      this.#answered = message.lines;
      if (this.unanswered === 0) this.#onMessage(message);
    } else if (message.type === 'data' && message.name === 'Chitter.Session') {
      token.set(message.value.token);
      this.#release();
      this.#onMessage(message);
    } else if (this.#held && message.type === 'text') {
      this.#held.push(message);
    } else {
      // The token answers the first prompt, so the greeting that led up to it is not wanted.
      if (message.type === 'prompt') this.#held?.splice(0);
      if (message.type === 'prompt' || message.type === 'prefer') this.#release();
      this.#onMessage(message);
    }
  }

  #release() {
    this.#held?.forEach(this.#onMessage);
    this.#held = null;
  }

  #closed() {
    clearTimeout(this.#timer);
    this.#heartbeat.stop();
    // A dead socket can take minutes to close, and what it says meanwhile is out of date.
    this.#listening.abort();
    this.#socket?.close();
    this.#socket = null;
    this.#release();
    // A server that is shutting down says goodbye too, but leaves the token.
    if (this.#saidBye && !token.get()) {
      this.#failures = 0;
      return this.#onState({ name: 'closed' });
    }
    // The jitter keeps a whole game's players from returning in the same instant.
    const wait = Math.min(FIRST_WAIT_MS * 2 ** this.#failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
    this.#isWaiting = true;
    this.#timer = setTimeout(() => this.connect(), wait);
    this.#onState({ name: 'waiting', retryAt: Date.now() + wait });
  }
}
