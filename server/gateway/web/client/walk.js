// Walks to a room that was clicked on the map. Each step waits for the last to arrive, so that a
// locked door or a fight ends the walk, and the rest is not taken from the wrong room.

/** @import { GameState, MappedRoom, Packages } from './protocol.js' */

/** @typedef {MappedRoom['exits']} Route */

export class Walk {
  #take;
  /**
   * The first step is under way.
   * @type {Route}
   */
  #route = [];

  /** @param {(exit: string) => void} take */
  constructor(take) {
    this.#take = take;
  }

  /**
   * @param {number} goal
   * @param {GameState} state
   */
  start(goal, { 'Chitter.Map': map }) {
    this.#follow((map && routes(map).get(goal)) ?? []);
  }

  /**
   * For each time that a step has had its answer.
   * @param {GameState} state
   */
  answered({ 'Chitter.Map': map, 'Char.Enemies': enemies }) {
    const [step, ...rest] = this.#route;
    this.#follow(step?.to === map?.here && !enemies?.length ? rest : []);
  }

  stop() {
    this.#route = [];
  }

  /** @param {Route} route */
  #follow(route) {
    // Sending any line stops the walk, so the route is kept only afterwards.
    if (route.length > 0) this.#take(route[0].name);
    this.#route = route;
  }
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
