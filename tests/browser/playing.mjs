// The town: text, bars, exits and the map.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { MARKUP } from './browser.mjs';
import { PASSWORD, Player } from './player.mjs';
import { Server } from './server.mjs';

test('a newcomer answers the questions, and their password is never shown or kept', async (t) => {
  const ann = await Player.arrive(t, await Server.start(t));
  await ann.type('Ann', 'yes');
  await ann.password.waitFor();
  await ann.type(PASSWORD);
  await ann.isAsked('Repeat');
  await ann.type(PASSWORD);
  await ann.line.waitFor();
  await ann.type('1');
  await ann.meter('Health').waitFor();

  await ann.type('password');
  await ann.password.waitFor();
  await ann.type(PASSWORD);
  await ann.isAsked('new password');
  const kept = await ann.traces();
  assert.match(kept, /chitter\.history/);
  assert.ok(!kept.includes(PASSWORD), kept);
});

test('text is in colour, and exits and rooms on the map can be clicked', async (t) => {
  const ann = await Player.create(t, await Server.start(t), 'Ann');
  const room = await ann.reads('two seasons');
  const inks = await room.locator('span').evaluateAll((spans) => spans.map((it) => getComputedStyle(it).color));
  assert.ok(new Set(inks).size >= 3, `the room's colours are ${inks}`);

  const onMap = (/** @type {string} */ title) => ann.page.locator('.chart .room', { hasText: title });
  assert.equal(await onMap('Unexplored').count(), 4);
  await ann.button('west').click();
  await ann.isIn('The Thawed Toe');
  await ann.button('west').click();
  await ann.isIn('The Snug');
  await ann.page.locator('.chart .here', { hasText: 'The Snug' }).waitFor();

  await ann.press(onMap('Frostfang Square'));
  await ann.isIn('Frostfang Square');
  assert.deepEqual((await ann.echoes()).slice(1), ['west', 'west', 'east', 'east']);
});

test('a walk on the map ends at a step that fails', async (t) => {
  const room = (/** @type {number} */ id, /** @type {string} */ exits) =>
    `roomid: ${id}\nzone: Town\ntitle: Room ${id}\ndescription: Bare.\nexits: {${exits}}\n`;
  const world = {
    'races/1-human.yaml': 'raceid: 1\nname: human\n',
    'rooms/town/1.yaml': room(1, 'east: {roomid: 2}'),
    'rooms/town/2.yaml': room(2, 'west: {roomid: 1}, south: {roomid: 3}'),
    'rooms/town/3.yaml': room(3, 'north: {roomid: 2}, west: {roomid: 4}'),
    'rooms/town/4.yaml': room(4, 'east: {roomid: 3}'),
    'rooms/town/3.js': "function onCommand_north(rest, user) { user.SendText('It has jammed.'); return true; }",
  };
  const ann = await Player.create(t, await Server.start(t, { world }), 'Ann');
  await ann.type('east', 'south');
  await ann.isIn('Room 3');
  await ann.press(ann.page.locator('.chart .room', { hasText: 'Room 1' }));
  await ann.reads('It has jammed.');
  await ann.type('say Stuck.');
  await ann.reads('Stuck.');
  assert.equal(await ann.panel('Room 3').count(), 1);
});

test('a door is marked on the compass and the map, and a click opens it', async (t) => {
  const room = (/** @type {number} */ id, /** @type {string} */ exits) =>
    `roomid: ${id}\nzone: Town\ntitle: Room ${id}\ndescription: Bare.\nexits: {${exits}}\n`;
  const world = {
    'races/1-human.yaml': 'raceid: 1\nname: human\n',
    'rooms/town/1.yaml': room(1, 'east: {roomid: 2, door: {name: gate}}'),
    'rooms/town/2.yaml': room(2, 'west: {roomid: 1}'),
  };
  const ann = await Player.create(t, await Server.start(t, { world }), 'Ann');
  await ann.page.locator('.chart .doors').waitFor({ state: 'attached' });
  await ann.press(ann.button('east closed'));
  await ann.reads('You open the gate.');
  await ann.type('east', 'close gate');
  await ann.button('west closed').waitFor();
  await ann.press(ann.page.locator('.chart .room', { hasText: 'Room 1' }));
  await ann.isIn('Room 1');
  assert.deepEqual((await ann.echoes()).slice(-2), ['open west', 'west']);
});

test("the bars follow the player's health, and a foe's", async (t) => {
  const server = await Server.start(t, { settings: ['timing.round_ms=600000'] });
  const ann = await Player.create(t, server, 'Ann');
  const health = ann.meter('Health');
  const most = await health.getAttribute('aria-valuemax');
  assert.equal(await health.getAttribute('aria-valuenow'), most);
  await server.ctl('role Ann admin');
  await ann.type('zap');
  await health.getByText(`1 / ${most}`, { exact: true }).waitFor();

  await ann.button('Attack rat').click();
  await ann.meter('rat').waitFor();
  await ann.button('Flee').waitFor();
});

test('the buttons beside people and things talk and equip', async (t) => {
  const ann = await Player.create(t, await Server.start(t), 'Ann');
  await ann.button('Talk Odile the greeter').click();
  await ann.panel('Quests').getByText('Welcome to Frostfang').waitFor();
  await ann.button('Equip bent poker').click();
  await ann.panel('Ann').getByText('weapon').waitFor();
  assert.equal(await ann.button('Attack Odile the greeter').count(), 0);
});

test("players' words are never markup", async (t) => {
  const server = await Server.start(t);
  const ann = await Player.create(t, server, 'Ann');
  const bob = await Player.create(t, server, 'Bob');
  await bob.type(`say ${MARKUP}`, `emote ${MARKUP} again`);
  for (const player of [ann, bob]) {
    await player.reads(`${MARKUP} again`);
    assert.equal(await player.log.locator('.message', { hasText: MARKUP }).count(), 2);
    assert.equal(await player.log.locator('img, b').count(), 0);
  }

  await server.ctl('role Bob admin');
  await bob.type('spawn item 101', 'get acorn', `rename acorn "${MARKUP}"`, 'drop all');
  await ann.panel('Here').getByText(MARKUP).waitFor();
  assert.equal(await ann.panel('Here').locator('img, b').count(), 0);
});
