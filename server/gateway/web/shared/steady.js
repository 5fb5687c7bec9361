// Redraws without changing what a click that is already on its way will hit.
//
// The row under a mouse keeps its place, and leaves a gap if it goes. Where a finger is headed
// cannot be known, so a button that has taken another's place is dead for a moment.

import { el } from './dom.js';

/** About as long as it takes to notice a change and hold back. */
const REACTION_MS = 500;

const BUTTONS = '[data-command], [data-goal]';

/** @typedef {{meaning: string | null, box: DOMRect}} Place */

export class Steady {
  #draw;
  /**
   * Where the mouse is, unless its user has turned to the keyboard.
   * @type {{x: number, y: number} | null}
   */
  #mouse = null;
  /**
   * The element with `data-steady` that has been padded, or has a gap in it.
   * @type {HTMLElement | null}
   */
  #held = null;
  /**
   * By what a button does, when it comes to life.
   * @type {Map<string | null, number>}
   */
  #dead = new Map();

  /** @param {() => void} draw Rows that are to keep their place have a `data-key`. */
  constructor(draw) {
    this.#draw = draw;
    document.addEventListener('pointermove', ({ pointerType, clientX: x, clientY: y, target }) => {
      this.#mouse = pointerType === 'mouse' ? { x, y } : null;
      if (!(target instanceof Node && this.#held?.contains(target))) this.#letGo();
    });
    const forget = () => {
      this.#mouse = null;
      this.#letGo();
    };
    document.addEventListener('input', forget);
    document.documentElement.addEventListener('pointerleave', forget);
  }

  redraw() {
    const before = places();
    const pointed = this.#mouse && document.elementFromPoint(this.#mouse.x, this.#mouse.y);
    const row = pointed?.closest('[data-steady] :is(li, tr)[data-key], [data-steady] > button, .gap');
    const keep = row && this.#keeper(row);
    this.#draw();
    keep?.();
    for (const { meaning, box } of places()) {
      const usurps = (/** @type {Place} */ old) => old.meaning !== meaning && overlap(old.box, box);
      const stays = (/** @type {Place} */ old) => old.meaning === meaning && Math.hypot(old.box.x - box.x, old.box.y - box.y) < 4;
      if (!before.some(stays) && before.some(usurps)) this.#dead.set(meaning, performance.now() + REACTION_MS);
    }
    this.#showDead();
  }

  /**
   * Notes where a row is, and gives a function that puts it back there.
   * @param {Element} row
   */
  #keeper(row) {
    const [area, list] = [row.closest('[data-steady]'), row.parentElement];
    if (!(area instanceof HTMLElement) || !list) return null;
    const [key, index, { top, width, height }] = [row.getAttribute('data-key'), [...list.children].indexOf(row), row.getBoundingClientRect()];
    return () => {
      if (!list.isConnected) return release(area);
      let kept = [...list.children].find((it) => it.getAttribute('data-key') === key);
      if (!kept) {
        const look = { class: 'gap', 'data-key': key, 'aria-hidden': 'true', '--width': `${width}px`, '--height': `${height}px` };
        kept = row.matches('tr') ? el('tr', look, el('td', { colspan: 99 })) : el(row.matches('li') ? 'li' : 'span', look);
        list.insertBefore(kept, list.children[index] ?? null);
      }
      this.#held = area;
      if (list !== area) moveTo(area, kept, top);
    };
  }

  #letGo() {
    if (!this.#held) return;
    release(this.#held);
    this.#held = null;
    this.redraw();
  }

  #showDead() {
    const now = performance.now();
    for (const [meaning, until] of this.#dead) if (until <= now) this.#dead.delete(meaning);
    for (const button of document.querySelectorAll(`:is(${BUTTONS}):not([data-presses])`)) {
      if (this.#dead.has(meaningOf(button))) button.setAttribute('aria-disabled', 'true');
      else button.removeAttribute('aria-disabled');
    }
    if (this.#dead.size > 0) setTimeout(() => this.#showDead(), Math.min(...this.#dead.values()) - now);
  }
}

/** @param {Element} button */
function meaningOf(button) {
  return button.getAttribute('data-command') ?? button.getAttribute('data-goal');
}

/** @returns {Place[]} Those of the buttons that are in the window. */
function places() {
  return [...document.querySelectorAll(BUTTONS)]
    .map((button) => ({ meaning: meaningOf(button), box: button.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0 && box.bottom > 0 && box.top < innerHeight);
}

/**
 * Whether two boxes share more than an edge.
 * @param {DOMRect} a
 * @param {DOMRect} b
 */
function overlap(a, b) {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
}

/**
 * Scrolls an area so that a row in it has this top, and pads it if it cannot scroll that far.
 * @param {HTMLElement} area
 * @param {Element} row
 * @param {number} top
 */
function moveTo(area, row, top) {
  const excess = () => row.getBoundingClientRect().top - top;
  if (Math.abs(excess()) < 1) return;
  release(area);
  const scroller = area.closest('[data-scroller]') ?? document.documentElement;
  for (const it of [row.closest('[data-scroller]'), scroller]) if (it) it.scrollTop += excess();
  if (excess() <= -1) {
    area.style.paddingTop = `${-excess()}px`;
  } else if (excess() >= 1) {
    area.style.paddingBottom = `${scroller.clientHeight + excess()}px`;
    scroller.scrollTop += excess();
  }
}

/** @param {HTMLElement} area */
function release(area) {
  area.style.paddingTop = area.style.paddingBottom = '';
}
