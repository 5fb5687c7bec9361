// Turns the game's styled text into elements.

import { el } from './dom.js';
import { linesOf, slice } from './lines.js';
import { colours } from './palette.js';

/** @import { Line, Span } from './lines.js' */

/** A table's last column may be wrapped to this many characters. */
const NARROWEST_CELL = 24;

/** @param {Span[]} spans */
export function painted(spans) {
  return spans.map(({ text, fg, bg }) => {
    if (fg == null && bg == null) return text;
    const { ink, paper } = colours(fg, bg);
    return el('span', { class: 'ink', '--ink': ink, '--paper': paper }, text);
  });
}

/**
 * One message. Prose flows; each run of rows and drawings is a block that keeps its columns.
 * @param {Span[]} spans
 */
export function message(spans) {
  const whole = el('div', { class: 'message' });
  /** @type {Line[]} */
  const run = [];
  const endRun = () => run.length > 0 && whole.append(block(run.splice(0)));
  for (const line of linesOf(spans)) {
    if (line.kind === 'row' || line.kind === 'drawing') {
      run.push(line);
    } else {
      endRun();
      whole.append(el('p', { class: line.kind }, painted(line.spans)));
    }
  }
  endRun();
  return whole;
}

/**
 * What was typed, as it is shown among the messages.
 * @param {string} prompt
 * @param {string} line
 */
export function echo(prompt, line) {
  return el('p', { class: 'echo', 'aria-hidden': 'true' }, prompt, el('span', {}, line));
}

/** @param {Line[]} lines */
function block(lines) {
  const needs = (/** @type {Line} */ { kind, text, hang }) =>
    Math.min(text.trimEnd().length, kind === 'row' ? hang + NARROWEST_CELL : Infinity);
  const rows = lines.map(({ kind, spans, text, hang }) => {
    const hasCells = kind === 'row' && text.slice(0, hang).trim() !== '';
    const cells = hasCells ? [...painted(slice(spans, 0, hang)), el('span', { class: 'last' }, painted(slice(spans, hang, Infinity)))] : painted(spans);
    return el('p', { class: kind, '--hang': kind === 'row' && hang }, cells);
  });
  return el('div', { class: 'block', '--columns': Math.max(...lines.map(needs)) }, rows);
}
