// Minigames played by their buttons: two with modules of their own, and one with the plain panel.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertFits, MARKUP, PHONE } from './browser.mjs';
import { PASSWORD, Player } from './player.mjs';
import { Server } from './server.mjs';

/** @import { TestContext } from 'node:test' */
/** @import { BrowserContextOptions, WebSocketRoute } from 'playwright-core' */

const COINS = {
  active: true,
  title: `Coins ${MARKUP}`,
  lines: ['You have 3 heads.', MARKUP, 'm'.repeat(200)],
  buttons: [{ label: 'Toss', command: 'say Heads!' }, { label: MARKUP, command: 'look' }],
};

/**
 * A player, and a function that sends their page the package of a game that it has no module for.
 * @param {TestContext} t
 * @param {BrowserContextOptions} [device]
 */
async function playerOfCoins(t, device) {
  const ann = await Player.arrive(t, await Server.start(t), device);
  /** @type {WebSocketRoute} */
  let socket;
  await ann.page.routeWebSocket('**/ws', (route) => (socket = route).connectToServer());
  await ann.page.reload();
  await ann.reads('Welcome to');
  await ann.type(`create Ann ${PASSWORD}`);
  await ann.isAsked('hp');
  const send = (/** @type {object} */ value) => socket.send(JSON.stringify([{ type: 'data', name: 'Chitter.Coins', value }]));
  return { ann, send };
}

test('the Delve has its own bars, map and choices, until it is left', async (t) => {
  const ann = await Player.create(t, await Server.start(t), 'Ann');
  await ann.type('south', 'south', 'west', 'down', 'delve');
  await ann.panel('The Delve').getByText('At camp').waitFor();
  await ann.meter('Dread').waitFor();
  await ann.button(/^Leave/).click();
  await ann.meter('Mana').waitFor();

  await ann.type('delve');
  await ann.button(/^Descend/).click();
  await ann.button(/^Yes/).click();
  await ann.panel('The Delve').getByText('Floor 1').waitFor();
  await ann.panel('Belt').getByText('Healing Potion').waitFor();

  const here = ann.page.locator('.chart .here');
  const entry = await here.getAttribute('transform');
  await ann.press(ann.page.locator('.chart [data-command]').first());
  await here.and(ann.page.locator(`:not([transform="${entry}"])`)).waitFor();
});

test("the Breach shows its tableau and the hand, and a card's button plays it", async (t) => {
  const ann = await Player.create(t, await Server.start(t), 'Ann');
  await ann.type('west', 'west', 'breach solo warrior');
  const slots = ann.page.getByRole('list', { name: 'Tableau' }).getByRole('listitem');
  const commit = ann.panel('Your hand').getByRole('button', { name: /^Commit/ }).first();
  await slots.first().waitFor();
  // The deal differs on every run, and may begin with a discard or with nothing to commit.
  for (let move = 0; !((await commit.count()) && (await slots.getByRole('heading').count())); move++) {
    assert.ok(move < 20, await ann.log.innerText());
    await ann.button(/^(Discard .*|Pass|Next)$/).first().click();
    await ann.type(`say Move ${move}.`);
    await ann.reads(`Move ${move}.`);
  }
  await ann.reads(new RegExp(`Tableau[^]*${await slots.getByRole('heading').first().textContent()}`));
  assert.equal(await slots.count(), 4);
  await ann.page.getByRole('list', { name: 'Required Tags' }).getByRole('listitem').first().waitFor();

  const card = (await commit.getAttribute('aria-label'))?.replace('Commit ', '');
  await commit.click();
  await ann.reads(new RegExp(`Revealed[^]*${card}`));
  await ann.type('leave');
  await ann.isIn('The Snug');
  assert.equal(await slots.count(), 0);
});

test('a game with no module gets a plain panel, whose text stays text and whose buttons send lines', async (t) => {
  const { ann, send } = await playerOfCoins(t);
  send(COINS);
  const panel = ann.panel(COINS.title);
  await panel.waitFor();
  assert.deepEqual(await panel.locator('p').allTextContents(), COINS.lines);
  assert.deepEqual(await ann.page.locator('#actions button').allTextContents(), ['Toss', MARKUP]);
  assert.equal(await ann.page.locator(':is(#scene, #actions) :is(img, b)').count(), 0);

  await ann.press(ann.button('Toss'));
  await ann.reads('Heads!');
  assert.equal((await ann.echoes()).at(-1), 'say Heads!');
  send({ ...COINS, lines: ['You have 4 heads.'] });
  await panel.getByText('4 heads').waitFor();

  send({ active: false });
  await ann.meter('Mana').waitFor();
  assert.equal(await panel.count(), 0);
});

test('a plain panel fits a phone, and its buttons can be tapped while it is closed', async (t) => {
  const { ann, send } = await playerOfCoins(t, PHONE);
  send(COINS);
  await ann.isReady(ann.button('Toss'));
  const { width, height } = (await ann.button('Toss').boundingBox()) ?? assert.fail();
  assert.ok(Math.min(width, height) >= 44, `the button is ${width} by ${height}`);
  await ann.button('Toss').tap();
  await ann.reads('Heads!');
  await ann.button('Game').tap();
  await ann.panel(COINS.title).getByText('3 heads').waitFor();
  await assertFits(ann.page);
});
