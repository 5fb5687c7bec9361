// The admin page.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';

import { assertFits, MARKUP, middleOf, PHONE, stopClock, visit } from './browser.mjs';
import { PASSWORD, Player } from './player.mjs';
import { Server } from './server.mjs';

/** @import { AddressInfo } from 'node:net' */
/** @import { TestContext } from 'node:test' */
/** @import { Page } from 'playwright-core' */

/** One room, with an exit that leads nowhere and a script that throws what it is told. */
const world = {
  'races/1-human.yaml': 'raceid: 1\nname: human\n',
  'rooms/town/zone-config.yaml': 'name: Town\nroomid: 1\nreset: 30 real minutes\nresetmessage: All is new.\n',
  'rooms/town/1.yaml': 'roomid: 1\nzone: Town\ntitle: Lonely Hut\ndescription: Bare.\nexits:\n  north: {roomid: 99}\n',
  'rooms/town/1.js': 'function onCommand_pull(rest) {\n  throw new Error(rest);\n}\n',
};

/**
 * @param {Page} page
 * @param {string} name
 */
const part = (page, name) => page.getByRole('region', { name });

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} password
 */
async function signIn(page, name, password) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
}

/**
 * A server on which Ann is playing, and the page on which she has signed in as its admin.
 * @param {TestContext} t
 */
async function atTheDesk(t, device = {}) {
  const server = await Server.start(t, { world });
  const ann = await Player.create(t, server, 'Ann');
  await server.ctl('role Ann admin');
  const page = await visit(t, `${server.url}/admin`, device);
  await signIn(page, 'Ann', PASSWORD);
  await part(page, 'Zones').waitFor();
  return { server, ann, page };
}

test("only an admin's password opens the admin page, until they sign out", async (t) => {
  const server = await Server.start(t, { world });
  await Player.create(t, server, 'Ann');
  const page = await visit(t, `${server.url}/admin`);
  const refusal = page.getByRole('alert').filter({ hasText: /./ });
  await signIn(page, 'Ann', PASSWORD);
  await refusal.waitFor();
  await server.ctl('role Ann admin');
  await signIn(page, 'Ann', 'a guess');
  await refusal.waitFor();
  assert.doesNotMatch(await page.content(), /Lonely Hut/);

  await signIn(page, 'Ann', PASSWORD);
  await part(page, 'Who is on').getByText('Lonely Hut').waitFor();
  assert.equal(await page.evaluate(() => document.cookie), '');
  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByLabel('Password').waitFor();
  assert.doesNotMatch(await page.content(), /Lonely Hut/);
  assert.equal((await page.request.get(`${server.url}/api/admin/overview`)).status(), 401);
});

test('it shows zones, mistakes and load, and its buttons reset and kick', async (t) => {
  const { ann, page } = await atTheDesk(t, PHONE);
  const zone = (/** @type {string} */ column) => part(page, 'Zones').locator(`[data-label="${column}"]`);
  assert.equal(await zone('Players').textContent(), '1');
  assert.match((await zone('Next reset').textContent()) ?? '', /^in (29|30) min$/);
  await part(page, 'Diagnostics').getByText('rooms/town/1.yaml:6').waitFor();

  await ann.type(`pull ${MARKUP}`, 'say Oops.');
  await ann.reads('Oops.');
  const resets = Number(await zone('Resets').textContent());
  await page.getByRole('button', { name: 'Reset Town' }).tap();
  await ann.reads('All is new.');
  await zone('Resets').getByText(String(resets + 1)).waitFor();
  await part(page, 'Audit log').getByText('zone reset Town').waitFor();
  await part(page, 'Script errors').getByText(MARKUP).waitFor();
  await part(page, 'Script errors').getByText('rooms/town/1.js:2').waitFor();

  await page.getByLabel('Admin command').fill(`announce ${MARKUP}`);
  await page.keyboard.press('Enter');
  await part(page, 'Audit log').getByText(MARKUP).waitFor();
  assert.equal(await page.locator('img[src="/parsed"]').count(), 0);
  await assertFits(page);

  await page.getByRole('button', { name: 'Kick Ann' }).tap();
  await page.getByLabel('Reason').fill('Bedtime.');
  await page.keyboard.press('Enter');
  await ann.reads('Bedtime.');
  await part(page, 'Who is on').getByText('Nobody is playing.').waitFor();

  // The server samples its load every ten seconds.
  await part(page, 'Load').locator('.line').first().waitFor({ state: 'attached' });
});

test('rows stay put as players come and go, and show who is muted', async (t) => {
  const { server, ann, page } = await atTheDesk(t);
  await server.ctl('kick Ann');
  const [bob] = [await Player.create(t, server, 'Bob'), await Player.create(t, server, 'Cat')];
  const row = (/** @type {string} */ name) => part(page, 'Who is on').getByRole('row', { name });
  const mute = page.getByRole('button', { name: 'Mute Cat', exact: true });
  await row('Ann').getByText('left').waitFor();
  const aim = await middleOf(mute);

  await bob.type('quit');
  await ann.button('Connect again').click();
  await ann.isAsked('Name');
  await ann.type(`connect Ann ${PASSWORD}`);
  await row('Ann').getByText('left').waitFor({ state: 'detached' });
  await row('Bob').getByText('left').waitFor();
  assert.deepEqual(await middleOf(mute), aim);

  await page.mouse.click(aim.x, aim.y);
  await row('Cat').getByText('muted').waitFor();
  assert.deepEqual((await server.ctl('audit')).match(/mute \w+/g), ['mute Cat']);
});

test('a password that is typed at the command line is neither echoed nor kept', async (t) => {
  const { page } = await atTheDesk(t);
  const field = page.getByLabel('Admin command');
  await field.fill('password marmalade');
  await page.keyboard.press('Enter');
  await page.getByRole('log').locator('.failed').waitFor();
  await page.keyboard.press('ArrowUp');
  assert.equal(await field.inputValue(), '');
  assert.doesNotMatch(await page.content(), /marmalade/);
});

test('a double click makes one backup', async (t) => {
  const { page } = await atTheDesk(t);
  const { x, y } = await middleOf(page.getByRole('button', { name: 'Back up now' }));
  let asked = 0;
  page.on('request', (request) => (asked += Number(request.url().endsWith('/command'))));
  await stopClock(page);
  await page.mouse.click(x, y);
  await page.clock.runFor(150);
  await page.mouse.click(x, y);
  await part(page, 'Audit log').getByText('backup').first().waitFor();
  assert.equal(asked, 1);
});

test("another site's page can use neither an admin's session nor the WebSocket", async (t) => {
  const { server, page } = await atTheDesk(t);
  // On the same host, so that the cookie is sent and only the server's own checks are in the way.
  const site = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end('Another site')).listen(0, '127.0.0.1');
  t.after(() => site.close());
  await once(site, 'listening');
  const other = await page.context().newPage();
  await other.goto(`http://127.0.0.1:${/** @type {AddressInfo} */ (site.address()).port}`);

  const socket = await other.evaluate((url) => new Promise((resolve) => {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/ws`);
    socket.onopen = socket.onerror = (event) => resolve(event.type);
  }), server.url);
  assert.equal(socket, 'error');

  // As plain text, this form's one field is the JSON of a command.
  await other.setContent(`<form method="post" enctype="text/plain" action="${server.url}/api/admin/command">
    <button name='{"line": "announce Forged' value='"}'>Send</button></form>`);
  const [answer] = await Promise.all([other.waitForResponse('**/command'), other.getByRole('button').click()]);
  assert.match((await answer.request().headerValue('cookie')) ?? '', /chitter_admin/);
  assert.equal(answer.status(), 403);
  assert.doesNotMatch(await server.ctl('audit'), /Forged/);
});
