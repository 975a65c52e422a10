// Real servers are killed under load. KILL_ROUNDS sets how many times.
import assert from 'node:assert/strict';
import { cp, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { endlessFight, play, recordedOrders } from './orders.js';
import { startServer } from './server.js';

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 3);
const BATTLES = 4;
const TIMEOUT_MS = 60_000 * (1 + ROUNDS);
const SCENARIO = endlessFight(250);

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
    assert.deepEqual(
      players.flatMap((player) => player.refusals),
      [],
    );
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
