// The text stays readable on small screens.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertFits, PHONE } from './browser.mjs';
import { Player } from './player.mjs';
import { Server } from './server.mjs';

/** @param {Player} player */
function linesInSight(player) {
  return player.log.evaluate((log) => log.clientHeight / parseFloat(getComputedStyle(log).lineHeight));
}

for (const [width, height] of [[667, 375], [568, 320], [844, 390], [375, 553], [320, 568]]) {
  test(`at ${width} by ${height} a fight can be read with the map open`, async (t) => {
    const server = await Server.start(t, { settings: ['timing.round_ms=600000'] });
    const ann = await Player.create(t, server, 'Ann', { ...PHONE, viewport: { width, height } });
    await ann.type('attack rat');
    await ann.button('Flee').waitFor();
    if (await ann.button('Map').isVisible()) await ann.button('Map').tap();
    await ann.line.blur();
    const [lines, map] = [await linesInSight(ann), await ann.page.locator('.chart').boundingBox()];
    assert.ok(lines >= 6, `${lines} lines of text can be seen`);
    assert.ok(map && map.height >= 100, `the map is ${map?.height} pixels high`);
    const entry = (await ann.line.boundingBox()) ?? assert.fail();
    assert.ok(entry.y + entry.height <= height, 'the command line is in the window');
    await assertFits(ann.page);
  });
}

test("a shop's list has readable type, and wraps at the width of the screen", async (t) => {
  const ann = await Player.create(t, await Server.start(t), 'Ann', PHONE);
  await ann.type('north', 'east', 'list');
  const rows = await (await ann.reads('sells:')).locator('.row').evaluateAll((all) => all.map((row) => {
    const { fontSize, paddingLeft } = getComputedStyle(row);
    return { size: parseFloat(fontSize), width: row.clientWidth - parseFloat(paddingLeft), overflow: row.scrollWidth - row.clientWidth };
  }));
  assert.ok(rows.length > 1 && rows.every((it) => it.size >= 13 && it.width >= 280 && it.overflow === 0), JSON.stringify(rows));
});
