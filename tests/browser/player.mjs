// Someone at the player's page.

import { visit } from './browser.mjs';

/** @import { TestContext } from 'node:test' */
/** @import { BrowserContextOptions, Locator, Page } from 'playwright-core' */

export const PASSWORD = 'tr0ub4dor and three';

export class Player {
  /**
   * Someone at the first prompt.
   * @param {TestContext} t
   * @param {{url: string}} server
   * @param {BrowserContextOptions} [device]
   */
  static async arrive(t, server, device) {
    const player = new Player(await visit(t, server.url, device));
    await player.reads('Welcome to');
    return player;
  }

  /**
   * Someone with a new character.
   * @param {TestContext} t
   * @param {{url: string}} server
   * @param {string} name
   * @param {BrowserContextOptions} [device]
   */
  static async create(t, server, name, device) {
    const player = await Player.arrive(t, server, device);
    await player.type(`create ${name} ${PASSWORD}`);
    // The prompt follows all the data.
    await player.isAsked('hp');
    return player;
  }

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.log = page.getByRole('log');
    this.line = page.locator('#line');
    this.password = page.locator('#password');
  }

  /** @param {string[]} lines */
  async type(...lines) {
    for (const line of lines) {
      await this.page.locator('#entry input:visible').fill(line);
      await this.page.keyboard.press('Enter');
    }
  }

  /** Waits until every line has had its answer, and a press would count. */
  isAnswered() {
    return this.page.locator('#scene:not([aria-disabled])').waitFor({ state: 'attached' });
  }

  /**
   * Waits until a button is there and alive.
   * @param {Locator} button
   */
  async isReady(button) {
    await this.isAnswered();
    await button.and(this.page.locator(':not([aria-disabled])')).waitFor();
  }

  /** @param {Locator} button */
  async press(button) {
    await this.isReady(button);
    await button.click();
  }

  /** What the scrollback shows of the lines that were sent. */
  echoes() {
    return this.log.locator('.echo span').allTextContents();
  }

  /** All that can be read on the page, and all that it has stored. */
  traces() {
    return this.page.evaluate(() => {
      const fields = [...document.querySelectorAll('input')].filter((it) =>
        it.type !== 'password' && getComputedStyle(it).getPropertyValue('-webkit-text-security') !== 'disc');
      return JSON.stringify([{ ...sessionStorage }, { ...localStorage }, document.body.textContent, fields.map((it) => it.value)]);
    });
  }

  /**
   * Waits for a message from the game, and gives the latest that has this text.
   * @param {string | RegExp} text
   */
  async reads(text) {
    const message = this.log.locator('.message', { hasText: text }).last();
    await message.waitFor();
    return message;
  }

  /** @param {string | RegExp} text */
  isAsked(text) {
    return this.page.locator('#prompt', { hasText: text }).waitFor();
  }

  /** @param {string} title */
  isIn(title) {
    return this.panel(title).waitFor({ state: 'attached' });
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** @param {string} name */
  meter(name) {
    return this.page.getByRole('meter', { name, exact: true }).first();
  }

  /** @param {string} name */
  panel(name) {
    return this.page.getByRole('region', { name, exact: true, includeHidden: true });
  }

  /** @param {string} word */
  linkIs(word) {
    return this.page.getByRole('status').getByText(word, { exact: true }).waitFor({ state: 'attached' });
  }
}
