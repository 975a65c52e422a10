// What bad clients do. Each throws unless the server answers as the manual says.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createConnection } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { crowd, SIDE } from './scenarios.js';

/** @import { Socket } from 'node:net' */
/** @import { CreatedBattle } from '../server.js' */
/** @import { Run } from './run.js' */

const LARGEST_CAMERA = { x: 0, y: 0, width: 128, height: 128 };
const PATIENCE_S = 30;

/** A WebSocket that follows no rules. */
class Rogue {
  /** @type {Set<string>} */
  #codes = new Set();
  /** @type {Socket | undefined} */
  tcp;

  /** @param {string} url */
  constructor(url) {
    this.socket = new WebSocket(url);
    this.socket.on('upgrade', ({ socket }) => (this.tcp = socket));
    this.socket.on('error', () => {}); // A refusal may cut off what it is still sending.
    this.socket.on('message', (data, binary) => {
      const code = !binary && /^\{"type":"(?:error|result)".*?"code":"([\w-]+)"/.exec(String(data));
      if (code) this.#codes.add(code[1]);
    });
  }

  /** @param {object} message */
  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /**
   * @param {string} ticket
   * @param {object} [more]
   */
  hello(ticket, more) {
    this.send({ type: 'hello', protocol: 1, ticket, encoding: 'binary', ...more });
  }

  /** @param {string} code */
  async isTold(code) {
    for (let tenths = 0; !this.#codes.has(code); tenths++) {
      assert.ok(tenths < PATIENCE_S * 10, `expected ${code}, and got [${[...this.#codes]}]`);
      await sleep(100);
    }
  }
}

/**
 * @param {(rogue: Rogue, battle: CreatedBattle, run: Run) => Promise<unknown>} misbehave
 * @returns {(run: Run, battle: CreatedBattle) => Promise<void>}
 */
const asRogue = (misbehave) => async (run, battle) => {
  const rogue = new Rogue(battle.url);
  try {
    await once(rogue.socket, 'open');
    await misbehave(rogue, battle, run);
  } finally {
    rogue.socket.terminate();
  }
};

/** Asks for every frame whole and in JSON, reads none, and at last vanishes. */
const stall = (/** @type {(run: Run) => Promise<unknown>} */ wait) =>
  asRogue(async (rogue, { spectatorTicket }, run) => {
    rogue.hello(spectatorTicket, { encoding: 'json', full: true, camera: LARGEST_CAMERA });
    rogue.socket.pause();
    await wait(run);
  });

/** The server gives up on it after ten minutes. */
export const stallForEver = stall(async (run) => {
  while (!run.over) await run.pause(60);
});

/** @type {Record<string, (run: Run, battle: CreatedBattle) => Promise<void>>} */
export const TROUBLES = {
  'stops reading': stall((run) => run.pause(run.between(5, 40))),

  'stops acknowledging': asRogue(async (rogue, { spectatorTicket }, run) => {
    rogue.hello(spectatorTicket, { encoding: 'json', window: 16_384, camera: LARGEST_CAMERA });
    await run.pause(run.between(5, 40));
  }),

  'floods with orders': asRogue(async (rogue, { seats }) => {
    rogue.hello(seats[1].ticket);
    for (let seq = 1; seq <= 1000; seq++) rogue.send({ type: 'order', seq, units: [1], action: 'stop' });
    await rogue.isTold('rate-limited');
  }),

  'floods with queries': asRogue(async (rogue, { seats }) => {
    rogue.hello(seats[2].ticket);
    for (let seq = 1; seq <= 390; seq++) rogue.send({ type: 'reach', seq, unit: 1 });
    await rogue.isTold('query-limited');
  }),

  'jumps about': asRogue(async (rogue, { spectatorTicket }) => {
    rogue.hello(spectatorTicket);
    for (let jump = 0; jump < 100; jump++) rogue.send({ type: 'camera', ...LARGEST_CAMERA, x: (jump % 2) * SIDE - 64 });
    await rogue.isTold('camera-limited');
  }),

  'sends bad JSON': asRogue(async (rogue, { spectatorTicket }, run) => {
    rogue.hello(spectatorTicket);
    rogue.socket.send(Uint8Array.from({ length: 500 }, () => run.between(0, 256)));
    rogue.socket.send(`{"type":"camera","x":${'['.repeat(4000)}`);
    await rogue.isTold('bad-message');
  }),

  'sends too much at once': asRogue(async (rogue, { spectatorTicket }) => {
    rogue.hello(spectatorTicket);
    const fragments = Math.random() < 0.5 ? 1 : 8;
    for (let left = fragments; left > 0; left--) {
      rogue.socket.send(' '.repeat(400_000 / fragments), { fin: left === 1 });
    }
    await rogue.isTold('too-large');
  }),

  'breaks the framing': asRogue(async (rogue, { spectatorTicket }) => {
    rogue.hello(spectatorTicket);
    rogue.tcp?.write(Buffer.from('838000000000', 'hex')); // A reserved opcode.
    await rogue.isTold('bad-message');
  }),

  'resets in mid-frame': asRogue(async (rogue, { spectatorTicket }, run) => {
    rogue.hello(spectatorTicket, { camera: LARGEST_CAMERA });
    rogue.tcp?.write(Buffer.from('81fe7fff0000000020', 'hex')); // The first of 32,767 bytes.
    await run.pause(Math.random());
    rogue.tcp?.resetAndDestroy();
  }),

  'has a bad ticket': asRogue(async (rogue, { spectatorTicket }) => {
    rogue.hello(spectatorTicket.slice(1));
    await rogue.isTold('bad-ticket');
  }),

  'never says hello': asRogue((rogue) => rogue.isTold('hello-timeout')),

  'abandons a request': async (run) => {
    const { hostname, port } = new URL(run.server.origin);
    const tcp = createConnection(Number(port), hostname);
    await once(tcp, 'connect');
    const headers = `Authorization: Bearer ${run.server.key}\r\nContent-Type: application/json\r\nContent-Length: 900000`;
    tcp.on('error', () => {}).write(`POST /api/battles HTTP/1.1\r\n${headers}\r\n\r\n${' '.repeat(100_000)}`);
    await run.pause(run.between(1, 5));
    tcp.destroy();
  },

  'posts more than the heap holds': async (run) => {
    const teams = Array.from({ length: 64 }, (_, team) => ({
      name: `team-${team}`,
      units: [{ kind: 'walker', count: 3000, area: [0, 0, 64, 64] }],
    }));
    await assert.rejects(run.server.createBattle({ ...crowd, teams }), /gave 422.*--max-heap-percent/);
  },
};
