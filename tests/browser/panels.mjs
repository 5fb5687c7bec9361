// The prompt and the panels agree with the game, and the player's options have their effect.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Player } from './player.mjs';
import { Server } from './server.mjs';

test('the prompt keeps up with the health bar through a rest', async (t) => {
  const server = await Server.start(t, { settings: ['timing.round_ms=300', 'recovery.rest_percent=1'] });
  const ann = await Player.create(t, server, 'Ann');
  await server.ctl('role Ann admin');
  await ann.type('teleport 1004', 'grant 100000 experience', 'zap', 'rest');
  await ann.isAsked('resting');
  const healths = new Set();
  while (healths.size < 4) {
    const [bar, prompt] = await ann.page.evaluate(() =>
      [document.querySelector('[aria-label=Health]')?.getAttribute('aria-valuenow'), document.getElementById('prompt')?.textContent]);
    assert.match(prompt ?? '', new RegExp(`^\\[${bar}/`));
    healths.add(bar);
    await ann.meter('Health').and(ann.page.locator(`:not([aria-valuenow="${bar}"])`)).waitFor();
  }
});

test('gold has a row, food and headgear have buttons, and a reset takes away a found exit', async (t) => {
  const server = await Server.start(t, { settings: ['timing.round_ms=600000'] });
  const ann = await Player.create(t, server, 'Ann');
  await server.ctl('role Ann admin');
  await ann.type('teleport 1004', 'spawn item 100', 'spawn item 101', 'get all', 'spawn gold 7');
  await ann.panel('Here').getByText('7 gold').waitFor();
  await ann.press(ann.button('Get gold'));
  await ann.button('Get gold').waitFor({ state: 'detached' });
  await ann.press(ann.button('Eat acorn'));
  await ann.reads('You eat');
  await ann.press(ann.button('Equip crown of acorns'));
  await ann.panel('Ann').getByText('head').waitFor();

  await ann.type('skillset search 4', 'grant 1000000 experience');
  for (let tries = 0; !(await ann.button('ceiling').count()); tries++) {
    assert.ok(tries < 50, await ann.log.innerText());
    await ann.type('search ceiling');
    await ann.isAnswered();
  }
  await server.ctl('zone reset Squirrel Tree');
  await ann.button('ceiling').waitFor({ state: 'detached' });
});

test("the tutorial's hint is still there after a reload", async (t) => {
  const ann = await Player.create(t, await Server.start(t), 'Ann');
  await ann.type('talk greeter');
  await ann.reads('New quest');
  await ann.page.reload();
  await ann.panel('Quests').getByText('In the square, type').waitFor();
});

test("a quest's count is in its panel", async (t) => {
  const ann = await Player.create(t, await Server.start(t), 'Ann');
  await ann.type('north', 'north', 'north', 'talk warden');
  await ann.panel('Quests').getByText('Geese defeated: 0 of 3').waitFor();
});

test('colour and characters follow the options, and paging says why it does not', async (t) => {
  const ann = await Player.create(t, await Server.start(t), 'Ann');
  const inks = async (/** @type {string} */ option) => {
    await ann.type(option, 'look');
    await ann.isAnswered();
    const spans = (await ann.reads('two seasons')).locator('span');
    return [...new Set(await spans.evaluateAll((all) => all.map((it) => getComputedStyle(it).color)))];
  };
  const [none, few, all] = [await inks('set color off'), await inks('set color 16'), await inks('set color default')];
  assert.equal(none.length, 1);
  assert.ok(few.length > 1 && all.length > 1);
  assert.notDeepEqual(few, all);

  await ann.type('set charset ascii', 'say Straße');
  await ann.reads('Strasse');
  await ann.type('set page 5');
  await ann.reads('paging applies only when you connect by telnet');
});
