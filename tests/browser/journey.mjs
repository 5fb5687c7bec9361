// The main path: from the first question to the Delve, over a link that fails on the way.

import assert from 'node:assert/strict';

import { PASSWORD, Player } from './player.mjs';

/** @import { TestContext } from 'node:test' */
/** @import { BrowserContextOptions } from 'playwright-core' */
/** @import { Cable } from './cable.mjs' */

/**
 * @param {TestContext} t
 * @param {Cable} cable
 * @param {BrowserContextOptions} [device]
 */
export async function journey(t, cable, device) {
  const ann = await Player.arrive(t, cable, device);
  await ann.type('Ann', 'yes');
  await ann.isAsked('Choose a password');
  await ann.type(PASSWORD);
  await ann.isAsked('Repeat');
  await ann.type(PASSWORD);
  await ann.isAsked('Which will you be');
  await ann.type('1');
  await ann.press(ann.button('Talk Odile the greeter'));
  await ann.press(ann.button('Equip bent poker'));
  await ann.panel('Ann').getByText('weapon').waitFor();
  await ann.press(ann.button('south'));
  await ann.press(ann.page.locator('.chart .room', { hasText: 'Frostfang Square' }));
  await ann.isIn('Frostfang Square');

  cable.stall();
  await ann.type('say Can you hear me?');
  await ann.log.getByText('Your last line had no answer').waitFor();
  await ann.reads('You pick up where you left off.');
  await ann.type('say Here again.', 'south', 'south', 'west', 'down', 'delve');
  await ann.reads('Here again.');
  await ann.press(ann.button(/^Descend/));
  await ann.press(ann.button(/^Yes/));
  await ann.panel('The Delve').getByText('Floor 1').waitFor();

  cable.cut();
  await ann.reads('You are back in the Delve');
  await ann.page.reload();
  await ann.panel('Belt').getByText('Healing Potion').waitFor();
  assert.ok(!(await ann.traces()).includes(PASSWORD));
  await ann.type('quit');
  await ann.linkIs('Disconnected');
  return ann;
}
