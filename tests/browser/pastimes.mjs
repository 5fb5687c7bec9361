// The Delve and the Breach, played by their buttons.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Player } from './player.mjs';
import { Server } from './server.mjs';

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
