// Coming back after the connection is lost, and staying away when it was ended on purpose.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Cable } from './cable.mjs';
import { PASSWORD, Player } from './player.mjs';
import { Server } from './server.mjs';

test('the page logs in again by itself after a crash, a shutdown and a reload', async (t) => {
  const server = await Server.start(t);
  const ann = await Player.create(t, server, 'Ann');
  for (const signal of /** @type {const} */ (['SIGKILL', 'SIGTERM'])) {
    await server.stop(signal);
    await ann.linkIs('Reconnecting');
    await ann.type(`say Back from ${signal}.`);
    assert.equal(await ann.line.inputValue(), `say Back from ${signal}.`);
    await server.run();
    await ann.isAsked('hp');
    await ann.page.keyboard.press('Enter');
    await ann.reads(`Back from ${signal}.`);
  }
  assert.equal(await ann.log.getByText('In one line').count(), 1, 'the greeting is not repeated');

  await ann.page.reload();
  await ann.isIn('Frostfang Square');
});

test('it notices a link that has died without closing, though nothing is typed', async (t) => {
  const cable = await Cable.to(t, await Server.start(t));
  const ann = await Player.create(t, cable, 'Ann');
  cable.stall();
  await ann.reads('You pick up where you left off.');
  await ann.type('say Here again.');
  await ann.reads('Here again.');
});

test('it keeps a link that is only quiet', async (t) => {
  const ann = await Player.create(t, await Server.start(t, { settings: ['timing.round_ms=600000'] }), 'Ann');
  const opened = ann.page.waitForEvent('websocket');
  await ann.page.reload();
  const socket = await opened;
  await ann.isAsked('hp');
  for (let beat = 0; beat < 3; beat++) {
    const pong = socket.waitForEvent('framereceived', ({ payload }) => payload.includes('pong'));
    await ann.page.clock.fastForward(10_000);
    await pong;
  }
  assert.equal(await ann.log.getByText('Connection lost').count(), 0);
});

test('it stays away after a kick, a login from elsewhere, or quit', async (t) => {
  const server = await Server.start(t);
  const ann = await Player.create(t, server, 'Ann');
  await server.ctl('kick Ann Manners.');
  await ann.reads('Manners.');
  await ann.linkIs('Disconnected');

  await ann.button('Connect again').click();
  await ann.isAsked('name');
  await ann.type(`connect Ann ${PASSWORD}`);
  await ann.meter('Health').waitFor();
  const elsewhere = await Player.arrive(t, server);
  await elsewhere.type(`connect Ann ${PASSWORD}`);
  await ann.linkIs('Disconnected');

  await elsewhere.type('quit');
  await elsewhere.linkIs('Disconnected');
  await elsewhere.page.reload();
  await elsewhere.isAsked('name');
  assert.doesNotMatch(await server.ctl('who'), /Ann/);
});
