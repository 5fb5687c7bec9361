// One press of a button is one action, however many clicks it is made of.

import { targetWith } from './dom.js';

/** The clicks of a double click come within this time, and this many pixels of each other. */
const DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_REACH = 16;

/** Makes the buttons in each element that has `data-presses` dead from a press until its answer. */
export class Presses {
  #isWaiting = false;
  /** @type {MouseEvent | null} */
  #recent = null;

  constructor() {
    // A second click must not land on the dialog that the first has opened.
    document.addEventListener('click', (event) => {
      const [first, { clientX, clientY }] = [this.#recent, event];
      const isSecond = first && event.detail > 0 && Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_CLICK_REACH;
      if (isSecond && targetWith(event, 'open')) event.preventDefault();
    });
  }

  /**
   * Whether a click counts as a press.
   * @param {MouseEvent} event
   */
  take(event) {
    // The system may allow longer for a double click than this page does.
    if (event.detail === 2 || targetWith(event, 'aria-disabled')) return false;
    this.#recent = event;
    setTimeout(() => {
      this.#recent = null;
      this.#show();
    }, DOUBLE_CLICK_MS);
    this.#show();
    return true;
  }

  /** @param {boolean} isWaiting Whether an answer is on its way, which may change what the buttons mean. */
  wait(isWaiting) {
    this.#isWaiting = isWaiting;
    this.#show();
  }

  #show() {
    for (const group of document.querySelectorAll('[data-presses]')) {
      if (this.#isWaiting || this.#recent) group.setAttribute('aria-disabled', 'true');
      else group.removeAttribute('aria-disabled');
    }
  }
}
