// Tells prose from tables and drawings. The game writes for a terminal, and marks none of them.

/** @typedef {{text: string, fg?: number, bg?: number}} Span */

/**
 * @typedef {object} Line
 * @property {'prose' | 'title' | 'rule' | 'row' | 'drawing'} kind
 * @property {Span[]} spans
 * @property {string} text
 * @property {number} hang For a row, the column under which it wraps.
 */

/** Minigames break their own long rows at this column. */
const TERMINAL_WIDTH = 79;

const RULE = /^(={2,} )(.*\S) ={2,}$/;
const BOX = /[\u2500-\u259f]/;
const STROKES = /[|/\\_^<>[\]=~#*+-]/g;
const LETTERS = /[\p{L}\p{N}]/gu;

/** A gap between cells. Two spaces after a sentence are only a typist's habit. */
const GAP = /(?<=\S) {3,}(?=\S)|(?<=[^\s.!?]) {2}(?=\S)/g;

/**
 * The lines of one message.
 * @param {Span[]} spans
 */
export function linesOf(spans) {
  const lines = split(spans).map(classify);
  const [first] = lines;
  const isOneColour = first?.spans.every((span) => span.fg != null && span.fg === first.spans[0].fg);
  if (lines.length > 1 && first.kind === 'prose' && isOneColour && /^.{0,60}\p{L}$/u.test(first.text)) {
    first.kind = 'title';
  }
  alignRows(lines.filter((line) => line.kind === 'row'));
  return rejoin(lines);
}

/**
 * Splits at newlines, and drops the empty lines at each end.
 * @param {Span[]} spans
 */
function split(spans) {
  /** @type {Span[][]} */
  const lines = [[]];
  for (const span of spans) {
    span.text.split('\n').forEach((text, index) => {
      if (index > 0) lines.push([]);
      if (text) lines[lines.length - 1].push({ ...span, text });
    });
  }
  const isFilled = (/** @type {Span[]} */ line) => line.length > 0;
  return lines.slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled) + 1);
}

/**
 * @param {Span[]} spans
 * @returns {Line}
 */
function classify(spans) {
  const text = spans.map((span) => span.text).join('');
  const rule = RULE.exec(text);
  if (rule) {
    const from = rule[1].length;
    return { kind: 'rule', spans: slice(spans, from, from + rule[2].length), text, hang: 0 };
  }
  const count = (/** @type {RegExp} */ pattern) => text.match(pattern)?.length ?? 0;
  const isDrawing = BOX.test(text) || count(STROKES) > count(LETTERS);
  const isRow = /^ +\S/.test(text) || count(GAP) > 0;
  return { kind: isDrawing ? 'drawing' : isRow ? 'row' : 'prose', spans, text, hang: indent(text) };
}

/**
 * Hangs each row under the last of its cells that lines up with a cell of another row.
 * @param {Line[]} rows
 */
function alignRows(rows) {
  const cells = rows.map(({ text }) => [...text.matchAll(GAP)].map((gap) => gap.index + gap[0].length));
  /** @type {Map<number, number>} */
  const uses = new Map();
  for (const start of cells.flat()) uses.set(start, (uses.get(start) ?? 0) + 1);
  rows.forEach((row, index) => {
    row.hang = cells[index].findLast((start) => uses.get(start) !== 1) ?? cells[index][0] ?? row.hang;
  });
}

/**
 * Joins the rows that were broken to fit a terminal, so that they can break to fit this screen.
 * @param {Line[]} lines
 */
function rejoin(lines) {
  /** @type {Line[]} */
  const joined = [];
  lines.forEach((line, index) => {
    const above = joined.at(-1);
    if (!above || !continues(line, lines[index - 1].text, above)) return void joined.push(line);
    const from = indent(line.text);
    above.spans = [...above.spans, ...slice(line.spans, from - 1, Infinity)];
    above.text += line.text.slice(from - 1);
    above.kind = 'row';
    above.hang = from;
  });
  return joined;
}

/**
 * @param {Line} line
 * @param {string} previous The line above, as it came.
 * @param {Line} whole The row of which that is the end.
 */
function continues(line, previous, whole) {
  if (line.kind !== 'row' || !['row', 'prose'].includes(whole.kind) || line.text.match(GAP)) return false;
  const [word] = line.text.trimStart().split(' ');
  const wasFull = previous.length <= TERMINAL_WIDTH && previous.length + word.length >= TERMINAL_WIDTH;
  return wasFull && indent(line.text) >= Math.max(whole.hang, 3);
}

/** @param {string} text */
function indent(text) {
  return text.length - text.trimStart().length;
}

/**
 * @param {Span[]} spans
 * @param {number} from
 * @param {number} to
 */
export function slice(spans, from, to) {
  let at = 0;
  return spans.flatMap((span) => {
    const text = span.text.slice(Math.max(from - at, 0), Math.max(to - at, 0));
    at += span.text.length;
    return text ? { ...span, text } : [];
  });
}
