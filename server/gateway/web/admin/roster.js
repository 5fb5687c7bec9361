// Keeps the rows of the table of players in their places from one refresh to the next.

/** @import { Overview, Player } from './api.js' */

/** @typedef {Player & {leftAt?: number}} Listed */

/** How long the row of someone who has left is kept. */
const LINGER_MS = 30_000;

/**
 * Those who were listed before, in that order, and then the newcomers.
 * @param {Listed[]} before
 * @param {Overview} overview
 * @returns {Listed[]}
 */
export function carryOver(before, { players, now }) {
  const fresh = new Map(players.map((it) => [it.account, it]));
  const known = new Set(before.map((it) => it.account));
  const kept = before.flatMap((old) => {
    const leftAt = old.leftAt ?? now;
    return fresh.get(old.account) ?? (now - leftAt < LINGER_MS ? { ...old, leftAt } : []);
  });
  return [...kept, ...players.filter((it) => !known.has(it.account))];
}
