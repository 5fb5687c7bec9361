// Playing on a phone, from the keyboard alone, and with a screen reader.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertFits, PHONE } from './browser.mjs';
import { PASSWORD, Player } from './player.mjs';
import { Server } from './server.mjs';

test('on a phone everything fits, and can be tapped', async (t) => {
  const ann = await Player.create(t, await Server.start(t), 'Ann', PHONE);
  await ann.type('help', `say ${'m'.repeat(200)}`);
  await ann.reads('mmm');
  await assertFits(ann.page);

  await ann.line.fill('inven');
  await ann.page.locator('#suggestions').getByText('inventory').tap();
  assert.equal(await ann.line.inputValue(), 'inventory ');

  const { width, height } = (await ann.button('west').boundingBox()) ?? assert.fail();
  assert.ok(Math.min(width, height) >= 44, `an exit's button is ${width} by ${height}`);
  await ann.button('west').tap();
  await ann.isIn('The Thawed Toe');
  await ann.button('Map').tap();
  await ann.page.locator('.chart').waitFor();

  await ann.type('west', 'breach solo');
  await ann.page.getByRole('list', { name: 'Tableau' }).waitFor();
  await assertFits(ann.page);
});

test('the keyboard reaches the buttons, and any letter returns to the command line', async (t) => {
  const ann = await Player.create(t, await Server.start(t), 'Ann');
  const { keyboard } = ann.page;
  const focused = () => ann.page.locator(':focus').getAttribute('data-command');
  await keyboard.press('Shift+Tab');
  assert.equal(await focused(), 'west');
  await keyboard.press('Enter');
  await ann.isIn('The Thawed Toe');
  assert.equal(await focused(), 'west', 'the focus stays with an exit of the same name');

  await keyboard.type('east\n');
  await ann.isIn('Frostfang Square');
  await keyboard.press('Tab');
  assert.equal(await ann.page.locator(':focus').textContent(), 'Send', 'an empty line does not trap Tab');
});

test('screen reader mode is chosen before logging in, is remembered, and can be ended', async (t) => {
  const ann = await Player.arrive(t, await Server.start(t));
  const mode = (/** @type {boolean} */ pressed) => ann.page.getByRole('button', { name: 'Screen reader', pressed });
  await mode(false).click();
  await ann.type('create Ann secret words', 'map');
  assert.doesNotMatch((await (await ann.reads('Unexplored: north')).textContent()) ?? '', /[@|[\]]/);
  assert.equal(await ann.page.locator('#prompt').textContent(), '');

  const heard = await ann.page.locator('body').ariaSnapshot();
  for (const part of ['log "Game text"', 'meter "Health"', 'textbox "Command"', 'button "north"']) {
    assert.ok(heard.includes(part), `no ${part} in:\n${heard}`);
  }
  assert.doesNotMatch(heard, /- (button|textbox|meter|img)$/m, 'everything has a name');

  await ann.page.reload();
  await mode(true).click();
  await mode(false).waitFor();
  await ann.isAsked('hp');
  await ann.page.reload();
  await ann.isAsked('hp');
  assert.equal(await mode(false).count(), 1);
});

test("one character's screen reader mode is not saved on the next to log in", async (t) => {
  const server = await Server.start(t);
  const player = await Player.arrive(t, server);
  const mode = (/** @type {boolean} */ pressed) => player.page.getByRole('button', { name: 'Screen reader', pressed });
  await mode(false).click();
  await player.type(`create Ann ${PASSWORD}`);
  for (const name of ['Bob', 'Cat']) {
    await player.meter('Health').waitFor();
    await mode(true).waitFor();
    await player.type('quit');
    await player.linkIs('Disconnected');
    if (name === 'Bob') await player.button('Connect again').click();
    else await player.page.reload();
    await player.isAsked('Name');
    await player.type(`create ${name} ${PASSWORD}`, 'set');
    assert.match(await (await player.reads('Your options')).innerText(), /screenreader +off/);
    await mode(false).click();
  }
});
