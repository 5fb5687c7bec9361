// The live map of the rooms around the player.

import { chart } from './chart.js';

/** @import { Packages } from './protocol.js' */

/** @param {Packages['Chitter.Map']} map */
export function townMap({ here, rooms }) {
  // Where two rooms share a cell, the nearer is drawn last.
  const spots = rooms.filter((room) => room.z === 0).reverse().map((room) => ({
    ...room,
    symbol: room.num === here ? '@' : room.symbol,
    look: room.num === here ? 'here' : room.visited ? '' : 'unknown',
    goal: room.num === here ? null : room.num,
    ways: room.exits,
  }));
  return chart(spots, { x: 0, y: 0, width: 7.6, height: 5.4, crops: true });
}
