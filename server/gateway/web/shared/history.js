// The lines typed before, for the arrow keys.

const LONGEST = 200;

export class History {
  #lines;
  /** How many lines back the field is showing. */
  #back = 0;
  #draft = '';

  /** @param {string[]} lines Oldest first. */
  constructor(lines = []) {
    this.#lines = lines;
  }

  get lines() {
    return this.#lines;
  }

  /** @param {string} line */
  add(line) {
    if (line.trim() && line !== this.#lines.at(-1)) this.#lines = [...this.#lines, line].slice(-LONGEST);
  }

  clear() {
    this.#lines = [];
    this.rewind();
  }

  /** Makes the next step start from the newest line. */
  rewind() {
    this.#back = 0;
  }

  /**
   * Shows an older or a newer line. Past the newest is what was being typed.
   * @param {HTMLInputElement} field
   * @param {1 | -1} by
   */
  step(field, by) {
    const back = this.#back + by;
    if (back < 0 || back > this.#lines.length) return;
    if (this.#back === 0) this.#draft = field.value;
    this.#back = back;
    field.value = back === 0 ? this.#draft : this.#lines[this.#lines.length - back];
  }

  /** @param {HTMLInputElement} field */
  answerArrows(field) {
    field.addEventListener('keydown', (event) => {
      if (event.isComposing || !['ArrowUp', 'ArrowDown'].includes(event.key)) return;
      event.preventDefault();
      this.step(field, event.key === 'ArrowUp' ? 1 : -1);
    });
  }
}
