// A password is never shown or kept, whatever happens while it is being typed.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Cable } from './cable.mjs';
import { PASSWORD, Player } from './player.mjs';
import { Server } from './server.mjs';

/** It could be a name, so a server that took it for one would say it back. */
const SECRET = 'marmalade';

/** @param {Player} player */
async function assertUnseen(player) {
  assert.doesNotMatch(await player.traces(), /marma|lade/i);
}

/**
 * Types a password, in the middle of which something happens.
 * @param {Player} player
 * @param {() => Promise<unknown>} mishap
 */
async function typeThrough(player, mishap) {
  await player.password.waitFor();
  await player.page.keyboard.type('marma');
  await mishap();
  await player.page.keyboard.type('lade');
  await assertUnseen(player);
  await player.page.keyboard.press('Enter');
  await player.line.waitFor();
  await assertUnseen(player);
}

test('a password outlasts a restart and a dropped link unseen, and the login can be begun again', async (t) => {
  const server = await Server.start(t);
  const cable = await Cable.to(t, server);
  const ann = await Player.arrive(t, cable);
  await ann.type('create Ann');
  await typeThrough(ann, () => server.ctl('restart'));
  await ann.type('create Ann');
  await typeThrough(ann, async () => {
    const greetings = ann.log.getByText('Welcome to');
    const before = await greetings.count();
    cable.cut();
    await greetings.nth(before).waitFor();
  });

  await ann.type(`create Ann ${SECRET}`);
  await ann.isAsked('hp');
  await ann.type('password');
  await typeThrough(ann, async () => {
    cable.cut();
    await ann.reads('You pick up where you left off.');
  });
  await ann.type('say Still here.');
  await ann.reads('Still here.');
  await assertUnseen(ann);
});

test('a password outlasts the end of the time for logging in unseen', async (t) => {
  const ann = await Player.arrive(t, await Server.start(t, { settings: ['limits.login_seconds=10'] }));
  await ann.type('create Ann');
  await typeThrough(ann, () => ann.linkIs('Disconnected'));
});

test('a password that is typed ahead of its prompt, or after a command, is not echoed or kept', async (t) => {
  const cable = await Cable.to(t, await Server.start(t));
  const ann = await Player.arrive(t, cable);
  await ann.type(`Ann ${SECRET}`);
  await ann.reads('A name is');
  cable.stall();
  await ann.type('create Ann', SECRET, SECRET, '1');
  cable.resume();
  await ann.isAsked('hp');

  cable.stall();
  await ann.type('password', SECRET, '');
  cable.resume();
  await ann.reads('Your password is unchanged.');
  for (const line of [`connect Ann ${SECRET}`, `claim ${SECRET}`, `PASSWORD ${SECRET}`]) {
    await ann.line.fill(line);
    await assertUnseen(ann);
    await ann.page.keyboard.press('Enter');
    await ann.isAnswered();
    await assertUnseen(ann);
  }
});

test("a builder's create is not taken for a login", async (t) => {
  const server = await Server.start(t);
  const ann = await Player.create(t, server, 'Ann');
  await server.ctl('role Ann builder');
  await ann.type('look');
  await ann.isAnswered();
  await ann.type('create item relic');
  const traces = await ann.traces();
  assert.ok(traces.includes('create item relic') && !traces.includes(PASSWORD), traces);
});
