// Bags in the panels.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Player } from './player.mjs';
import { Server } from './server.mjs';

const WORLD = {
  'rooms/cellar/1.yaml': '{roomid: 1, zone: Cellar, title: Cellar, description: Damp., items: [{itemid: 1}]}',
  'items/1.yaml': '{itemid: 1, name: chest, capacity: 4, fixed: true, lid: {}, contents: [{itemid: 2}, {itemid: 3}]}',
  'items/2.yaml': '{itemid: 2, name: sack, capacity: 2}',
  'items/3.yaml': '{itemid: 3, name: pebble}',
};

test('buttons open a chest, empty it, and stow what was in it', async (t) => {
  const ann = await Player.create(t, await Server.start(t, { world: WORLD }), 'Ann');
  await ann.press(ann.button('Open chest'));
  await ann.press(ann.button('Get sack'));
  await ann.reads('You take the sack from the chest.');
  await ann.press(ann.button('Get pebble'));
  await ann.press(ann.button('Stow pebble'));
  await ann.reads('You put the pebble in the sack.');
  await ann.panel('Ann').getByText('in sack').waitFor();
  assert.equal(await ann.button('Get chest').count(), 0);
});
