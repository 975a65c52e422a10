// Players who keep giving orders, and the check of what became of those.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import WebSocket from 'ws';
import { connect } from '../protocol/clients/js/src/index.js';
import { JAR, JAVA } from './server.js';

const SIDE = 96;
const ORDERS_A_ROUND = 15;
const REFUSAL_PAUSE_MS = 100;

/**
 * A fight that never ends.
 *
 * @param {number} count each team's units
 */
export const endlessFight = (count) => ({
  victory: 'none',
  map: { width: SIDE, height: SIDE },
  abilities: { bow: { range: 6, cooldown: '1s', effects: [{ damage: { min: 1, max: 3 } }] } },
  kinds: { archer: { health: 1_000_000, speed: 3, sight: 8, brain: 'hunt', abilities: ['bow'] } },
  teams: ['red', 'blue'].map((name) => ({ name, units: [{ kind: 'archer', count, area: [0, 0, SIDE, SIDE] }] })),
});

/**
 * Gives orders without a pause, two at a time, and leaves reconnecting to the library.
 *
 * @param {string} url
 * @param {string} ticket
 */
export async function play(url, ticket) {
  const camera = { x: 0, y: 0, width: SIDE, height: SIDE };
  const client = await connect(url, ticket, { camera, WebSocket: /** @type {any} */ (WebSocket) });
  const own = [...client.picture.entities.values()].filter((unit) => unit.team === client.picture.welcome?.team);
  /** @type {number[]} */
  const acknowledged = [];
  /** @type {string[]} why storage could not take an order; any other refusal is a failure */
  const refusals = [];
  let playing = true;
  const giveOrders = async () => {
    while (playing) {
      const units = own.filter(() => Math.random() < 0.05).map((unit) => unit.id);
      const [x, y] = [Math.random() * SIDE, Math.random() * SIDE];
      const { ok, seq, error } = await client.order({ action: 'move', units: [own[0].id, ...units], x, y });
      if (ok) {
        acknowledged.push(seq);
      } else {
        assert.equal(error?.code, 'storage-failed', error?.message);
        refusals.push(error.message);
        await sleep(REFUSAL_PAUSE_MS);
      }
    }
  };
  const done = Promise.all([giveOrders(), giveOrders()]).finally(() => client.close());
  return {
    client,
    acknowledged,
    refusals,
    async playOn() {
      const goal = acknowledged.length + ORDERS_A_ROUND;
      while (acknowledged.length < goal) await Promise.race([done, sleep(20)]);
    },
    async stop() {
      playing = false;
      await done;
    },
  };
}

/**
 * Ends a battle and verifies its recording. Returns the `seq` of each order in it, by seat.
 *
 * @param {import('./cluster/nodes.js').Node} server
 * @param {string} id
 */
export async function recordedOrders(server, id) {
  await server.api('DELETE', `/api/battles/${id}`);
  const bytes = Buffer.from(await (await server.request('GET', `/api/battles/${id}/recording`)).arrayBuffer());
  const folder = await mkdtemp(join(tmpdir(), 'warhost-recording-'));
  try {
    await writeFile(join(folder, 'fetched'), bytes);
    await promisify(execFile)(JAVA, ['-jar', JAR, 'replay', 'verify', join(folder, 'fetched')]);
  } finally {
    await rm(folder, { recursive: true });
  }

  // As docs/recordings.md describes the file.
  const [MAGIC_BYTES, HEAD_BYTES, COMMAND] = [8, 17, 3];
  /** @type {number[][]} */
  const bySeat = [[], []];
  for (let at = MAGIC_BYTES, end; at < bytes.length; at = end) {
    end = at + HEAD_BYTES + bytes.readUInt32LE(at + 5);
    const command = bytes[at] === COMMAND && JSON.parse(bytes.toString('utf8', at + HEAD_BYTES, end));
    if (command.type === 'order') bySeat[command.seat].push(command.seq);
  }
  return bySeat;
}
