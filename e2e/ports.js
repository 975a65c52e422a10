import { once } from 'node:events';
import { createServer } from 'node:net';

/** Below the range that systems give to outgoing connections, so that a port is still free when its server restarts. */
const [FIRST, COUNT] = [20_000, 10_000];

let next = Math.floor(Math.random() * COUNT);

/** A loopback port, for a server that must know its own before it starts. No two calls give the same. */
export async function freePort() {
  for (;;) {
    const port = FIRST + (next++ % COUNT);
    const probe = createServer().listen(port, '127.0.0.1');
    try {
      await once(probe, 'listening');
    } catch {
      continue;
    }
    await once(probe.close(), 'close');
    return port;
  }
}
