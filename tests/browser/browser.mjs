// Opens pages in the Chromium named by $CHROMIUM, or else the Firefox named by $FIREFOX.

import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { after } from 'node:test';

/** @import { TestContext } from 'node:test' */
/** @import { BrowserContextOptions, Locator, Page } from 'playwright-core' */

/** @type {typeof import('playwright-core')} */
const { chromium, firefox } = createRequire(new URL('../../.ci/js/', import.meta.url))('playwright-core');

/** Only a failing test waits this long. */
const PATIENCE_MS = 60_000;

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** It would be seen as an element, or heard as a request, if it were ever parsed. */
export const MARKUP = '<img src=/parsed><b>bold</b>&amp;';

// This channel drives a Firefox as it is released, through WebDriver BiDi. Playwright 1.66 sends it a
// command that Firefox ESR 153 lacks, so try this suite before raising the pinned version.
export const browser = await (process.env.CHROMIUM
  ? chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu', '--disable-quic'] })
  : firefox.launch({ executablePath: process.env.FIREFOX, channel: 'moz-firefox' }));
after(() => browser.close());

/**
 * Opens a page in a profile of its own. The test fails if the page throws, breaks its content
 * security policy, asks for a file that is not there, or asks anything of another origin.
 * @param {TestContext} t
 * @param {string} url
 * @param {BrowserContextOptions} device
 */
export async function visit(t, url, device = {}) {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  const checkHost = (/** @type {string} */ asked) => new URL(asked).host === new URL(url).host || faults.push(asked);
  page.on('pageerror', (error) => faults.push(String(error.stack)));
  page.on('console', (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
  page.on('response', (response) => response.status() === 404 && faults.push(`404 ${response.url()}`));
  page.on('request', (request) => checkHost(request.url()));
  page.on('websocket', (socket) => checkHost(socket.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  // The clock runs as usual until a test stops it.
  if (process.env.CHROMIUM) await page.clock.install();
  await page.goto(url);
  return page;
}

/**
 * Stops the page's timers, so that what happens next takes no time however busy the machine is.
 * @param {Page} page
 */
export async function stopClock(page) {
  // The time has to be one that the page has not reached by when it is told.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
}

/** @param {Locator} locator */
export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await locator.boundingBox()) ?? assert.fail();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Fails if anything makes the page wider than its window.
 * @param {Page} page
 */
export async function assertFits(page) {
  const widest = await page.evaluate(() =>
    Math.max(...[...document.querySelectorAll('html, body, main, aside')].map((it) => it.scrollWidth)));
  assert.ok(widest <= (page.viewportSize()?.width ?? 0), `the page is ${widest} pixels wide`);
}
