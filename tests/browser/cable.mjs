// A link to a port on this machine, which a test can hold up or cut.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** @import { AddressInfo, Socket } from 'node:net' */
/** @import { TestContext } from 'node:test' */

export class Cable {
  /** @type {Set<Socket>} */
  #sockets = new Set();
  url = '';

  /**
   * Lays a cable that is taken up when the test ends.
   * @param {TestContext} t
   * @param {{url: string}} target
   */
  static async to(t, target) {
    const [cable, url] = [new Cable(), new URL(target.url)];
    const port = Number(url.port);
    const listener = createServer((near) => {
      const far = connect(port, '127.0.0.1');
      for (const [from, to] of [[near, far], [far, near]]) {
        cable.#sockets.add(from);
        from.on('data', (bytes) => to.write(bytes));
        from.on('end', () => to.end());
        from.on('error', () => to.destroy());
      }
    }).listen(0, '127.0.0.1');
    t.after(() => {
      cable.cut();
      listener.close();
    });
    await once(listener, 'listening');
    url.port = String(/** @type {AddressInfo} */ (listener.address()).port);
    cable.url = url.origin;
    return cable;
  }

  /** Makes the open connections carry nothing, and tells neither end. New ones work. */
  stall() {
    this.#sockets.forEach((socket) => socket.pause());
  }

  resume() {
    this.#sockets.forEach((socket) => socket.resume());
  }

  /** Closes the open connections. New ones work. */
  cut() {
    this.#sockets.forEach((socket) => socket.destroy());
    this.#sockets.clear();
  }
}
