// The calls that the admin page makes. Its session is a cookie that scripts cannot read.

/** @import { Span } from '../shared/lines.js' */

/**
 * Times are Unix milliseconds.
 * @typedef {object} Overview
 * @property {string} name
 * @property {string} admin
 * @property {number} now
 * @property {number} started
 * @property {string | null} trouble
 * @property {number} playerCount
 * @property {Player[]} players
 * @property {{name: string, rooms: number, mobs: number, players: number, resets: number, nextReset: number | null}[]} zones
 * @property {{severity: string, code: string, file: string, line: number | null, message: string, help: string | null}[]} diagnostics
 * @property {number} diagnosticCount
 * @property {{file: string, line: number | null, hook: string, message: string, count: number, last: number}[]} scriptErrors
 * @property {Sample[]} load
 * @property {{at: number, by: string, via: string, line: string, ok: boolean}[]} audit
 * @property {{at: number, file: string} | null} lastBackup
 */

/**
 * @typedef {{name: string, account: string, role: string, level: number, room: number, roomTitle: string, zone: string,
 *   idleSeconds: number, linkDead: boolean, muted: boolean, deafened: boolean,
 *   address: string | null, client: string | null}} Player
 * @typedef {{at: number, players: number, commandsPerSecond: number, busyPercent: number}} Sample
 */

/**
 * A call's value, or its error. `signedOut` means that there is no session, or no longer.
 * @template T
 * @typedef {{value: T} | {error: string, signedOut: boolean}} Result
 */

/**
 * @template T
 * @param {string} name
 * @param {object} [body]
 * @returns {Promise<Result<T>>}
 */
async function call(name, body) {
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/api/admin/${name}`, body && post).catch(() => null);
  if (!response) return { error: 'The server cannot be reached.', signedOut: false };
  // A proxy's error page is not JSON.
  const json = await response.json().catch(() => null);
  if (response.ok && json) return { value: json };
  return { error: json?.error ?? `The server answered ${response.status}.`, signedOut: response.status === 401 };
}

/** @type {(name: string, password: string) => Promise<Result<object>>} */
export const signIn = (name, password) => call('login', { name, password });

/** @type {() => Promise<Result<object>>} */
export const signOut = () => call('logout', {});

/** @type {() => Promise<Result<Overview>>} */
export const overview = () => call('overview');

/** @type {(line: string) => Promise<Result<{ok: boolean, spans: Span[]}>>} */
export const command = (line) => call('command', { line });
