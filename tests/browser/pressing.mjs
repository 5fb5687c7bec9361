// A click does what was aimed at, once.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { middleOf, PHONE, stopClock } from './browser.mjs';
import { Cable } from './cable.mjs';
import { Player } from './player.mjs';
import { Server } from './server.mjs';

/** @import { TestContext } from 'node:test' */
/** @import { BrowserContextOptions, Locator } from 'playwright-core' */

const room = (/** @type {number} */ id, /** @type {string} */ more) => `roomid: ${id}\nzone: Town\ntitle: Room ${id}\ndescription: Bare.\n${more}\n`;
const food = (/** @type {number} */ id, /** @type {string} */ name) => `itemid: ${id}\nname: ${name}\ndescription: Food.\ntype: food\n`;
const larder = {
  'races/1-human.yaml': 'raceid: 1\nname: human\n',
  'items/1-bun.yaml': food(1, 'bun'),
  'items/2-pie.yaml': food(2, 'pie'),
  'items/3-fig.yaml': food(3, 'fig'),
  'rooms/town/1.yaml': room(1, 'exits: {east: {roomid: 2}}\nitems: [{itemid: 1}, {itemid: 2}, {itemid: 3}]'),
  'rooms/town/2.yaml': room(2, 'exits: {west: {roomid: 1}, east: {roomid: 3}}'),
  'rooms/town/3.yaml': room(3, 'exits: {west: {roomid: 2}}'),
};

/**
 * Clicks twice on one spot, with the answer to the first click in between, and gives the commands
 * that were sent. The page's clock moves by 150 ms, however busy the machine is.
 * @param {Player} player
 * @param {Locator} button
 */
async function clickTwice(player, button) {
  const { page } = player;
  await player.isReady(button);
  const [before, { x, y }] = [(await player.echoes()).length, await middleOf(button)];
  await stopClock(page);
  await page.mouse.click(x, y);
  await player.log.locator('.echo').nth(before).locator('+ .message').waitFor();
  await page.clock.runFor(150);
  await page.mouse.click(x, y);
  await page.clock.resume();
  return (await player.echoes()).slice(before);
}

/**
 * Ann and Bob, in a room with three things on the floor.
 * @param {TestContext} t
 * @param {BrowserContextOptions} [device]
 */
async function inTheLarder(t, device) {
  const server = await Server.start(t, { world: larder });
  return [await Player.create(t, server, 'Ann', device), await Player.create(t, server, 'Bob')];
}

test('a double click in town gets, eats or walks once', async (t) => {
  const ann = await Player.create(t, await Server.start(t, { world: larder }), 'Ann');
  assert.deepEqual(await clickTwice(ann, ann.button('Get bun')), ['get bun']);
  await ann.type('get all');
  assert.deepEqual(await clickTwice(ann, ann.button('Eat bun')), ['eat bun']);
  assert.deepEqual(await clickTwice(ann, ann.page.locator('.chart .room', { hasText: 'Unexplored' })), ['east']);
  assert.deepEqual(await clickTwice(ann, ann.button('east')), ['east']);
  await ann.isIn('Room 3');
});

test('a double click in the Delve or the Breach is one move', async (t) => {
  const ann = await Player.create(t, await Server.start(t), 'Ann');
  await ann.type('south', 'south', 'west', 'down', 'delve');
  assert.deepEqual(await clickTwice(ann, ann.button(/^Merchant/)), ['merchant']);
  assert.deepEqual(await clickTwice(ann, ann.button(/^Torch/)), ['Torch']);
  await ann.press(ann.button(/^Healing Potion/));
  await ann.press(ann.button(/^Antidote/));
  assert.deepEqual(await clickTwice(ann, ann.button(/^Sell .* Torch$/)), ['sell Torch']);
  assert.deepEqual(await clickTwice(ann, ann.button('Drop Healing Potion')), ['drop Healing Potion']);
  await ann.panel('Belt').getByText('Antidote').waitFor();
  assert.deepEqual(await clickTwice(ann, ann.button(/^Descend/)), ['Descend']);
  await ann.type('no', 'back', 'leave', 'up', 'east', 'north', 'north', 'west', 'west', 'breach solo warrior');
  assert.equal((await clickTwice(ann, ann.button(/^(Discard .*|Pass)$/).first())).length, 1);
});

test('buttons are dead until the answer comes', async (t) => {
  const cable = await Cable.to(t, await Server.start(t, { world: larder }));
  const ann = await Player.create(t, cable, 'Ann');
  await ann.isReady(ann.button('Get bun'));
  await stopClock(ann.page);
  cable.stall();
  await ann.button('Get bun').click();
  await ann.page.clock.runFor(1000);
  await ann.button('Get pie').click({ force: true });
  await ann.page.clock.resume();
  cable.resume();
  await ann.press(ann.button('Get fig'));
  assert.deepEqual((await ann.echoes()).slice(1), ['get bun', 'get fig']);
});

test('a button acts on its own thing, and not on another of that name', async (t) => {
  const server = await Server.start(t, { world: larder });
  const ann = await Player.create(t, server, 'Ann');
  await server.ctl('role Ann admin');
  await ann.type('get bun', 'spawn item 1', 'get bun', 'redescribe 2.bun "It has been sat on."');
  await ann.isAnswered();
  await ann.press(ann.panel('Ann').getByRole('button', { name: 'Look at bun' }).last());
  await ann.reads('It has been sat on.');
});

test("others' doings move nothing under the mouse", async (t) => {
  const [ann, bob] = await inTheLarder(t);
  const { x, y } = await middleOf(ann.button('Get pie'));
  await ann.page.mouse.move(x, y);
  const pointedAt = () => ann.page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.getAttribute('aria-label'), [x, y]);
  for (const [line, news] of [['get bun', 'bun'], ['east', 'leaves'], ['west', 'arrives']]) {
    await bob.type(line);
    await ann.reads(new RegExp(`Bob.* ${news}`));
    assert.equal(await pointedAt(), 'Get pie', `after ${line}`);
  }
  await bob.type('get pie');
  await ann.button('Get pie').waitFor({ state: 'detached' });
  assert.equal(await pointedAt(), null);
});

test("a tap is not taken by the button that has just slid into another's place", async (t) => {
  const [ann, bob] = await inTheLarder(t, { ...PHONE, viewport: { width: 900, height: 900 } });
  await ann.isReady(ann.button('Get bun'));
  const { x, y } = await middleOf(ann.button('Get bun'));
  await stopClock(ann.page);
  await bob.type('get bun');
  await ann.button('Get bun').waitFor({ state: 'detached' });
  await ann.page.touchscreen.tap(x, y);
  assert.equal((await ann.echoes()).length, 1);
  await ann.page.clock.resume();
  assert.deepEqual(await middleOf(ann.button('Get pie')), { x, y });
  await ann.press(ann.button('Get pie'));
  await ann.reads(/You .* pie/);
});
