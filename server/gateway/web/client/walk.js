// Walks to a room that was clicked on the map. Each step waits for the last to arrive, so that a
// door that will not open or a fight ends the walk, and the rest is not taken from the wrong room.

import { lineFor } from './doors.js';

/** @import { GameState, MappedRoom, Packages } from './protocol.js' */

/** @typedef {MappedRoom['exits']} Route */

export class Walk {
  #take;
  /**
   * The first step is under way.
   * @type {Route}
   */
  #route = [];
  /** What was sent last, which may have been for the first step's door. */
  #line = '';

  /** @param {(line: string) => void} take */
  constructor(take) {
    this.#take = take;
  }

  /**
   * @param {number} goal
   * @param {GameState} state
   */
  start(goal, state) {
    const map = state['Chitter.Map'];
    this.#follow((map && routes(map).get(goal)) ?? [], state);
  }

  /**
   * For each time that a step has had its answer.
   * @param {GameState} state
   */
  answered(state) {
    const [step, ...rest] = this.#route;
    if (!step || state['Char.Enemies']?.length) return this.stop();
    if (step.to === state['Chitter.Map']?.here) return this.#follow(rest, state);
    const hasDoorMoved = this.#line !== step.name && this.#line !== nextLine(step, state);
    this.#follow(hasDoorMoved ? this.#route : [], state);
  }

  stop() {
    this.#route = [];
  }

  /**
   * @param {Route} route
   * @param {GameState} state
   */
  #follow(route, state) {
    this.#line = route.length > 0 ? nextLine(route[0], state) : '';
    // Sending any line stops the walk, so the route is kept only afterwards.
    if (route.length > 0) this.#take(this.#line);
    this.#route = route;
  }
}

/**
 * @param {Route[number]} step
 * @param {GameState} state
 */
function nextLine({ name }, state) {
  return lineFor(name, state['Room.Info']?.exitsv2[name]);
}

/**
 * The shortest known way to each room.
 * @param {Packages['Chitter.Map']} map
 */
function routes({ here, rooms }) {
  const exits = new Map(rooms.map((room) => [room.num, room.exits]));
  const found = new Map([[here, /** @type {Route} */ ([])]]);
  for (const [room, route] of found) {
    for (const exit of exits.get(room) ?? []) {
      if (!found.has(exit.to)) found.set(exit.to, [...route, exit]);
    }
  }
  return found;
}
