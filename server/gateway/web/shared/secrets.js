// Which part of a typed line is, or may be, a password.

const MASK = '••••••';

/** The start of a line that goes on with a secret: a login, or a command that takes a password or a code. */
const LEAD = /^\s*(?:(?:connect|create|new)\s+\S+|passw\S*|claim|resume)\s+/i;

/** The start of a line at the first prompts that can only be a name, a choice or a command. */
const HARMLESS = /^\s*(?:(?:connect|create|new)\s+)?(?:screenreader\s+(?:on|off)|[a-z]+|\d{1,2}|\?)(?:\s+|$)|^\s*$/i;

/**
 * What may be shown of a line that says it has a secret in it, or null for any other line.
 * @param {string} line
 * @param {string[]} commands The game's, if the login is over. A builder's `create` is no login.
 */
export function leadOf(line, commands) {
  const lead = line.match(LEAD)?.[0];
  const word = line.trim().split(/\s/)[0].toLowerCase();
  const isCommand = ['connect', 'create', 'new', 'resume'].includes(word) && commands.includes(word);
  return lead && !isCommand ? lead : null;
}

/**
 * The same at the first prompts, where a password is easily typed in the wrong place.
 * @param {string} line
 */
export function harmlessStartOf(line) {
  return leadOf(line, []) ?? line.match(HARMLESS)?.[0] ?? '';
}

/**
 * @param {string} line
 * @param {string} start The part that may be shown.
 */
export function masked(line, start) {
  return line.length > start.length ? start + MASK : line;
}

/**
 * Whether the game may answer this line by asking for a password.
 * @param {string} line
 */
export function leadsToPassword(line) {
  return /^\s*passw/i.test(line);
}
