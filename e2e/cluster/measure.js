// Measures a cluster on this machine: `pauses SCENARIO BATTLES [ROUNDS]`, or `cost SCENARIO BATTLES CLIENTS [ROUNDS]`.
// docs/cluster.md has the method. It reads CPU times from /proc, and so needs Linux.
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import WebSocket from 'ws';
import { connect } from '../../protocol/clients/js/src/index.js';
import { planCluster } from './nodes.js';
import { startPostgres } from '../postgres.js';
import { JAR, JAVA, ROOT, metric, startServer } from '../server.js';

/** @import { Node } from './nodes.js' */

const JVM = [`@${join(ROOT, 'jvm.options')}`, '-XX:+UseTransparentHugePages', '-Xmx1g'];
const SETTLE_MS = 15_000;
const [WARM_UP_S, MEASURED_S] = [45, 30];
const CLOCK_TICKS_A_SECOND = 100;

const [what, scenario, ...numbers] = process.argv.slice(2);
const counts = numbers.map(Number);
if (!['pauses', 'cost'].includes(what) || counts.length < (what === 'cost' ? 2 : 1) || !counts.every((n) => n > 0)) {
  console.error('Usage: pauses SCENARIO BATTLES [ROUNDS], or cost SCENARIO BATTLES CLIENTS [ROUNDS]');
  process.exit(2);
}

const postgres = await startPostgres();
try {
  await (what === 'pauses' ? pauses(counts[0], counts[1]) : cost(counts[0], counts[1], counts[2]));
} finally {
  await postgres.stop();
}

/**
 * Stops each node in turn, in each way, and starts it again.
 *
 * @param {number} battles
 */
async function pauses(battles, rounds = 1) {
  const cluster = await planCluster(postgres.url, 3, JVM);
  await cluster.startAll();
  const players = [];
  for (let made = 0; made < battles; made++) {
    const { url, seats } = await create(cluster.nodes[made % 3]);
    players.push(...(await Promise.all(seats.map(({ ticket }) => watch(url, ticket)))));
  }
  for (const signal of /** @type {const} */ (['SIGTERM', 'SIGKILL'])) {
    for (let turn = 0; turn < 3 * rounds; turn++) {
      await sleep(SETTLE_MS);
      const node = cluster.nodes[turn % 3];
      const held = await metric(node, 'warhost_battles');
      players.forEach((player) => player.reset());
      const startMs = performance.now();
      await node.stop(signal);
      const exitS = (performance.now() - startMs) / 1000;
      await sleep(1000);
      while (!players.every((player) => player.isPlaying())) await sleep(100);
      const gaps = players.flatMap((player) => player.pausesS()).sort((a, b) => a - b);
      const pauseS = { p50: gaps[gaps.length >> 1], max: gaps.at(-1) };
      report({ signal, node: turn % 3, battles: held, players: gaps.length, pauseS, exitS });
      await cluster.start(turn % 3);
    }
  }
  players.forEach((player) => player.close());
  await cluster.stopAll();
}

/**
 * @param {Node} node
 * @returns {Promise<import('../server.js').CreatedBattle>}
 */
async function create(node) {
  const headers = { authorization: `Bearer ${node.key}`, 'content-type': 'application/yaml' };
  const body = await readFile(scenario, 'utf8');
  const response = await fetch(`${node.origin}/api/battles`, { method: 'POST', headers, body });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * A pause is the time from the last frame of one connection to the first of the next.
 *
 * @param {string} url
 * @param {string} ticket
 */
async function watch(url, ticket) {
  const client = await connect(url, ticket, { WebSocket: /** @type {any} */ (WebSocket) });
  /** @type {number[]} */
  let pausesS = [];
  let lastFrameMs = performance.now();
  let welcome = client.picture.welcome;
  client.on('frame', () => {
    if (client.picture.welcome !== welcome) pausesS.push((performance.now() - lastFrameMs) / 1000);
    [welcome, lastFrameMs] = [client.picture.welcome, performance.now()];
  });
  return {
    reset: () => void (pausesS = []),
    pausesS: () => pausesS,
    isPlaying: () => client.state === 'connected',
    close: () => client.close(),
  };
}

/**
 * Runs the same load on a single server and on one node of three, at the same time, so that both have the same machine.
 *
 * @param {number} battles
 * @param {number} clients
 */
async function cost(battles, clients, rounds = 3) {
  for (let round = 0; round < rounds; round++) {
    const alone = await startServer({ javaArgs: JVM });
    const cluster = await planCluster(postgres.url, 3, JVM);
    const first = cluster.start(0);
    cluster.args = ['--max-battles=1']; // So that the first node gets the load.
    await Promise.all([first, cluster.start(1), cluster.start(2)]);
    await Promise.all(cluster.nodes.slice(1).map(fill));

    const servers = [alone, cluster.nodes[0]];
    const loads = Promise.all(servers.map((server) => load(server, battles, clients)));
    while ((await Promise.all(servers.map((s) => metric(s, 'warhost_clients')))).some((n) => n < battles * clients)) {
      await Promise.race([loads, sleep(500)]);
    }
    await sleep(WARM_UP_S * 1000);
    const read = () => Promise.all([...servers.map(readServer), readDatabase()]);
    const before = await read();
    await sleep(MEASURED_S * 1000);
    const [single, node, database] = (await read()).map((totals, index) => rates(before[index], totals));
    const [singleMs, nodeMs] = [single, node].map(({ tickS, ticks }) => (1000 * tickS) / ticks);
    report({ tickMs: { single: singleMs, node: nodeMs, ratio: nodeMs / singleMs }, single, node, database });

    await loads;
    await cluster.stopAll();
    await alone.stop();
    await postgres.value('drop schema warhost cascade');
  }
}

/**
 * Gives a node that may have one battle one that does not tick.
 *
 * @param {Node} node
 */
async function fill(node) {
  while ((await metric(node, 'warhost_battles')) === 0) {
    await node.createBattle({ scenario: 'skirmish', waitForPlayers: { timeout: '1h' } });
  }
  await sleep(2000); // Until the others have heard that it is full.
}

/**
 * @param {Node} server
 * @param {number} battles
 * @param {number} clients
 */
function load({ origin, key }, battles, clients) {
  const seconds = WARM_UP_S + MEASURED_S + 15;
  const options = { url: origin, 'api-key': key, scenario: resolve(scenario), battles, clients, warmup: 0, seconds };
  const args = Object.entries({ ...options, orders: 0.5 }).map(([name, value]) => `--${name}=${value}`);
  return promisify(execFile)(JAVA, ['-jar', JAR, 'loadtest', '--seats', ...args]);
}

/** @param {Node} server */
async function readServer(server) {
  const [tickS, ticks, orders, sentBytes] = await Promise.all(
    ['tick_seconds_sum', 'tick_seconds_count', 'commands_total{result="ok"}', 'sent_bytes_total'].map((name) =>
      metric(server, `warhost_${name}`),
    ),
  );
  return { tickS, ticks, orders, sentBytes, cores: await cpuSeconds(Number(server.pid)) };
}

async function readDatabase() {
  const totals =
    await postgres.value(`select pg_current_wal_insert_lsn() - '0/0', pg_snapshot_xmax(pg_current_snapshot()),
    count(*), sum(length(bytes)) from warhost.pieces`);
  const [walBytes, transactions, rows, storedBytes] = totals.split('|').map(Number);
  const children = await readFile(`/proc/${postgres.pid()}/task/${postgres.pid()}/children`, 'utf8');
  const times = await Promise.all(
    children
      .trim()
      .split(' ')
      .map((pid) => cpuSeconds(Number(pid)).catch(() => 0)),
  );
  return { walBytes, transactions, rows, storedBytes, cores: times.reduce((sum, time) => sum + time) };
}

/** @param {number} pid */
async function cpuSeconds(pid) {
  const fields = (await readFile(`/proc/${pid}/stat`, 'utf8')).replace(/^.*\) /s, '').split(' ');
  return (Number(fields[11]) + Number(fields[12])) / CLOCK_TICKS_A_SECOND;
}

/**
 * @param {Record<string, number>} before
 * @param {Record<string, number>} after
 */
function rates(before, after) {
  return Object.fromEntries(Object.keys(after).map((name) => [name, (after[name] - before[name]) / MEASURED_S]));
}

/** @param {object} figures */
function report(figures) {
  console.log(JSON.stringify(figures, (name, value) => (typeof value === 'number' ? +value.toPrecision(3) : value)));
}
