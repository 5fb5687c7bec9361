// Finds out that a connection has died without closing, as one does when a phone changes network.

/** How long a link may be silent before it is asked for a sign of life: when idle, and after a line. */
const IDLE_MS = 10_000;
const EXPECTANT_MS = 1500;

/** How long it then has to give one. */
const PATIENCE_MS = 7000;

export class Heartbeat {
  #ping;
  #onDeath;
  #timer = 0;
  /** @type {'stopped' | 'idle' | 'expectant' | 'asked'} */
  #state = 'stopped';

  /**
   * @param {() => void} ping
   * @param {() => void} onDeath
   */
  constructor(ping, onDeath) {
    this.#ping = ping;
    this.#onDeath = onDeath;
  }

  /** For the opening of the link, and for all that comes over it. */
  heard() {
    this.#after('idle', IDLE_MS, () => this.#ask());
  }

  /** For when something should come soon, or the network has changed. */
  expect() {
    if (this.#state === 'idle') this.#after('expectant', EXPECTANT_MS, () => this.#ask());
  }

  stop() {
    clearTimeout(this.#timer);
    this.#state = 'stopped';
  }

  #ask() {
    this.#ping();
    const asked = Date.now();
    // A page that was frozen meanwhile has not had its chance to hear the answer.
    this.#after('asked', PATIENCE_MS, () => (Date.now() - asked > 2 * PATIENCE_MS && !document.hidden ? this.#ask() : this.#onDeath()));
  }

  /**
   * @param {'idle' | 'expectant' | 'asked'} state
   * @param {number} ms
   * @param {() => void} then
   */
  #after(state, ms, then) {
    clearTimeout(this.#timer);
    this.#state = state;
    this.#timer = setTimeout(then, ms);
  }
}
