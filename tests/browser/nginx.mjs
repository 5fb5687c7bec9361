// The main path over HTTPS, behind the nginx named by $NGINX, set up as the manual says.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';

import { Cable } from './cable.mjs';
import { journey } from './journey.mjs';
import { PASSWORD } from './player.mjs';
import { Server } from './server.mjs';

/** @import { AddressInfo } from 'node:net' */
/** @import { TestContext } from 'node:test' */

const MANUAL = readFileSync(new URL('../../docs/operations.md', import.meta.url), 'utf8');

/** @param {RegExp} pattern */
const fromManual = (pattern) => pattern.exec(MANUAL)?.[1] ?? assert.fail(`The manual has no ${pattern}.`);

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = /** @type {AddressInfo} */ (listener.address());
  await once(listener.close(), 'close');
  return port;
}

/**
 * Starts an nginx that ends with the test. Only the server's port differs from the manual's block.
 * @param {TestContext} t
 * @param {Server} server
 */
async function behindNginx(t, server) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'chitter-nginx-')), await freePort()];
  const certify = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out certificate.pem';
  execFileSync(process.env.OPENSSL ?? 'openssl', certify.split(' '), { cwd: folder, stdio: 'pipe' });
  writeFileSync(join(folder, 'nginx.conf'), `
    daemon off;
    pid nginx.pid;
    error_log stderr notice;
    events {}
    http {
      access_log off;
      ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((it) => `${it}_temp_path ${it};`).join(' ')}
      server {
        listen 127.0.0.1:${port} ssl;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        ${fromManual(/```nginx\n([^`]+)```/).replace('http://127.0.0.1:8080', server.url)}
      }
    }`);
  const nginx = spawn(process.env.NGINX ?? 'nginx', ['-e', 'stderr', '-p', folder, '-c', 'nginx.conf'], { stdio: ['ignore', 'ignore', 'pipe'] });
  t.after(async () => {
    if (nginx.kill('SIGTERM')) await once(nginx, 'close');
    rmSync(folder, { recursive: true });
  });
  let log = '';
  await new Promise((resolve, reject) => {
    createInterface(nginx.stderr).on('line', (line) => (line.includes('start worker process') ? resolve(line) : (log += `${line}\n`)));
    nginx.on('close', () => reject(new Error(`nginx did not start:\n${log}`)));
  });
  return { url: `https://127.0.0.1:${port}` };
}

test('a newcomer plays over HTTPS though the link fails, and then signs in as an admin', async (t) => {
  const server = await Server.start(t, { settings: [`network.trusted_proxies=${fromManual(/trusted_proxies: (.+)/)}`] });
  const cable = await Cable.to(t, await behindNginx(t, server));
  const { page } = await journey(t, cable, { ignoreHTTPSErrors: true });

  await server.ctl('role Ann admin');
  await page.goto(`${cable.url}/admin`);
  await page.getByLabel('Name').fill('Ann');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Back up now' }).click();
  await page.getByText('The last was made').waitFor();
  assert.deepEqual((await page.context().cookies()).map((it) => it.secure), [true]);
});
