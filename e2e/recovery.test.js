// Real servers are killed under load. KILL_ROUNDS sets how many times.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cp, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import WebSocket from 'ws';
import { connect } from '../protocol/clients/js/src/index.js';
import { JAR, JAVA, startServer } from './server.js';

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 3);
const BATTLES = 4;
const ORDERS_A_ROUND = 15;
const TIMEOUT_MS = 60_000 * (1 + ROUNDS);
const SIDE = 96;
const SCENARIO = {
  victory: 'none',
  map: { width: SIDE, height: SIDE },
  abilities: { bow: { range: 6, cooldown: '1s', effects: [{ damage: { min: 1, max: 3 } }] } },
  kinds: { archer: { health: 1_000_000, speed: 3, sight: 8, brain: 'hunt', abilities: ['bow'] } },
  teams: ['red', 'blue'].map((name) => ({ name, units: [{ kind: 'archer', count: 250, area: [0, 0, SIDE, SIDE] }] })),
};

/** @type {Awaited<ReturnType<typeof startServer>>} */
let server;
let folder = '';

before(async () => {
  folder = await mkdtemp(join(tmpdir(), 'warhost-recovery-'));
  server = await start('data', '0');
});

after(async () => {
  await server?.stop();
  await rm(folder, { recursive: true, force: true });
});

/**
 * @param {string} data
 * @param {string} port
 */
function start(data, port) {
  return startServer({ port, args: ['--no-demo', `--data=${join(folder, data)}`, '--checkpoint-seconds=1'] });
}

/**
 * Gives orders without a pause, and leaves reconnecting to the library.
 *
 * @param {string} url
 * @param {string} ticket
 */
async function play(url, ticket) {
  const camera = { x: 0, y: 0, width: SIDE, height: SIDE };
  const client = await connect(url, ticket, { camera, WebSocket: /** @type {any} */ (WebSocket) });
  const own = [...client.picture.entities.values()].filter((unit) => unit.team === client.picture.welcome?.team);
  /** @type {number[]} */
  const acknowledged = [];
  let playing = true;
  const giveOrders = async () => {
    while (playing) {
      const units = own.filter(() => Math.random() < 0.05).map((unit) => unit.id);
      const [x, y] = [Math.random() * SIDE, Math.random() * SIDE];
      const result = await client.order({ action: 'move', units: [own[0].id, ...units], x, y });
      assert.ok(result.ok, result.error?.message);
      acknowledged.push(result.seq);
    }
  };
  const done = Promise.all([giveOrders(), giveOrders()]).finally(() => client.close());
  return {
    acknowledged,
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
 * @param {typeof server} host
 * @param {string} id
 */
async function recordedOrders(host, id) {
  await host.api('DELETE', `/api/battles/${id}`);
  const headers = { authorization: `Bearer ${host.key}` };
  const response = await fetch(`${host.origin}/api/battles/${id}/recording`, { headers });
  const bytes = Buffer.from(await response.arrayBuffer());
  await writeFile(join(folder, 'fetched'), bytes);
  await promisify(execFile)(JAVA, ['-jar', JAR, 'replay', 'verify', join(folder, 'fetched')]);

  // As docs/recordings.md describes the file.
  const [MAGIC_BYTES, HEAD_BYTES, COMMAND] = [8, 17, 3];
  /** @type {number[][]} */
  const bySeat = [[], []];
  for (let at = MAGIC_BYTES, end = 0; at < bytes.length; at = end) {
    end = at + HEAD_BYTES + bytes.readUInt32LE(at + 5);
    const command = bytes[at] === COMMAND && JSON.parse(bytes.toString('utf8', at + HEAD_BYTES, end));
    if (command.type === 'order') bySeat[command.seat].push(command.seq);
  }
  return bySeat;
}

test(
  `${ROUNDS} kills and a SIGTERM lose no acknowledged order, and repeat none`,
  { timeout: TIMEOUT_MS },
  async (t) => {
    const battles = await Promise.all(Array.from({ length: BATTLES }, () => server.createBattle(SCENARIO)));
    const tables = await Promise.all(
      battles.map(({ url, seats }) => Promise.all(seats.map((s) => play(url, s.ticket)))),
    );
    const players = tables.flat();

    for (let round = 0; round <= ROUNDS; round++) {
      await Promise.all(players.map((player) => player.playOn()));
      await sleep(Math.random() * 1000);
      if (round < ROUNDS) process.kill(Number(server.pid), 'SIGKILL');
      await server.stop();
      server = await start('data', new URL(server.origin).port);
    }
    await Promise.all(players.map((player) => player.stop()));

    for (const [index, { id }] of battles.entries()) {
      const acknowledged = tables[index].map((player) => player.acknowledged);
      assert.deepEqual(await recordedOrders(server, id), acknowledged);
    }
    assert.deepEqual(await readdir(join(folder, 'data/damaged')), []);
    t.diagnostic(`${players.flatMap((player) => player.acknowledged).length} orders`);
  },
);

test('a backup of a running server, copied in the order of the manual, has what was acknowledged before', async (t) => {
  const battle = await server.createBattle(SCENARIO);
  const player = await play(battle.url, battle.seats[0].ticket);
  /** @param {(path: string) => boolean} filter */
  const copy = (filter) => cp(join(folder, 'data'), join(folder, 'backup'), { recursive: true, filter });
  await player.playOn();
  await copy((path) => !/(\.log|\.recording|\.draft|commits)$/.test(path));
  await player.playOn();
  const acknowledged = [...player.acknowledged];
  await copy((path) => /(data|battles|recordings|\.log|\.recording)$/.test(path));
  await copy((path) => /(data|battles|\.outcome)$/.test(path));
  await player.stop();

  const restored = await start('backup', '0');
  t.after(() => restored.stop());

  const [orders] = await recordedOrders(restored, battle.id);
  assert.deepEqual(orders.slice(0, acknowledged.length), acknowledged);
});

test('a second server on the same folder is refused', async () => {
  await assert.rejects(start('data', '0'), /another server is using it/);
});
