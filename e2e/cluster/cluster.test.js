// One cluster of three real servers on a real PostgreSQL goes through these in order, while players give orders.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { after, before, test } from 'node:test';
import { connect as connectTls } from 'node:tls';
import WebSocket from 'ws';
import { planCluster } from './nodes.js';
import { endlessFight, play, recordedOrders } from '../orders.js';
import { startPostgres } from '../postgres.js';
import { assertClusterMonitored, eventually } from '../prometheus.js';
import { JAVA, ROOT, metric, startServer } from '../server.js';

const LIMIT = { timeout: 180_000 };
const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];
const FIGHT = endlessFight(30);

let postgres, cluster, folder, backend;
let battles = [];
let tables = [];
let backendIsUp = false;
const notices = [];
const everybodyPlaysOn = () => Promise.all(tables.flat().map((player) => player.playOn()));

before(async () => {
  folder = await mkdtemp(join(tmpdir(), 'warhost-cluster-'));
  const manual = await readFile(join(ROOT, 'docs/cluster.md'), 'utf8');
  execFileSync('sh', ['-ec', /```sh\n(openssl [^`]+)```/.exec(manual)[1]], { cwd: folder, stdio: 'pipe' });
  backend = createServer(async (request, response) => {
    if (backendIsUp) notices.push(await json(request));
    response.writeHead(backendIsUp ? 204 : 503).end();
  }).listen(0, '127.0.0.1');
  postgres = await startPostgres();
  cluster = await planCluster(postgres.url, 3, QUICK_START);
  cluster.args = [...plainArgs(), ...tlsArgs()];
  await cluster.startAll();
}, LIMIT);

after(async () => {
  for (const { client } of tables.flat()) client.close();
  for (const node of cluster?.nodes ?? []) await node.stop('SIGKILL');
  await postgres?.stop();
  backend?.close();
  await rm(folder, { recursive: true, force: true });
});

const plainArgs = () => [
  '--checkpoint-seconds=3',
  `--notice-url=http://127.0.0.1:${backend.address().port}/`,
  `--notice-secret=whsec_${'a'.repeat(32)}`,
];

const tlsArgs = () =>
  Object.entries({ cert: 'node.pem', key: 'node.key', ca: 'ca.pem' }).map(
    ([option, file]) => `--cluster-tls-${option}=${join(folder, file)}`,
  );

/** Says hello at one node, and follows no redirect. */
async function knock(index, ticket, { stay = false } = {}) {
  const socket = new WebSocket(`${cluster.nodes[index].origin.replace('http', 'ws')}/ws`);
  const messages = [];
  socket.on('message', (data) => messages.push(JSON.parse(data)));
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', protocol: 1, ticket }));
  await once(socket, 'message');
  if (!stay) socket.close();
  return { socket, messages, answer: messages[0] };
}

async function ownerOf({ spectatorTicket }, asked = 0) {
  const { answer } = await knock(asked, spectatorTicket);
  return answer.type === 'welcome' ? asked : cluster.indexOf(answer.url);
}

async function adopted(cause, nodes) {
  const counts = await Promise.all(
    nodes.map((n) => metric(n, `warhost_cluster_adopted_battles_total{cause="${cause}"}`)),
  );
  return counts.reduce((sum, count) => sum + count);
}

test('new battles spread over the nodes, and players find them from any', LIMIT, async () => {
  battles = await Promise.all(cluster.nodes.map(() => cluster.nodes[1].createBattle(FIGHT)));

  assert.deepEqual((await Promise.all(battles.map((battle) => ownerOf(battle)))).sort(), [0, 1, 2]);
  tables = await Promise.all(battles.map(({ url, seats }) => Promise.all(seats.map((s) => play(url, s.ticket)))));
  await everybodyPlaysOn();
});

test('every node answers the API for every battle', LIMIT, async () => {
  for (const [index, node] of cluster.nodes.entries()) {
    const listed = (await node.api('GET', '/api/battles')).battles.map(({ id }) => id);
    assert.deepEqual(listed.sort(), battles.map(({ id }) => id).sort());
    for (const { id } of battles) {
      const spawn = { type: 'spawn', team: 'blue', units: [{ kind: 'archer', at: [1.5, 1.5] }] };
      assert.equal((await node.api('POST', `/api/battles/${id}/commands`, spawn)).units.length, 1);
      assert.equal((await node.api('GET', `/api/battles/${id}`)).units, 61 + index);
      assert.equal(cluster.indexOf((await node.api('GET', `/api/battles/${id}/tickets`)).url), index);
    }
    for (const id of ['x', 'f'.repeat(16), `${battles[0].id.slice(0, 7)}000000000`]) {
      assert.equal((await node.request('GET', `/api/battles/${id}`)).status, 404);
      assert.equal((await node.request('GET', `/api/battles/${id}/recording`)).status, 404);
    }
    assert.equal((await node.request('POST', '/api/battles', { map: 3 })).status, 400);
  }
});

/** Larger than one message between nodes may be. */
const KEYED = { ...FIGHT, waitForPlayers: { timeout: '1h' }, map: { rows: Array(700).fill('.'.repeat(700)) } };
const createKeyed = (node, body = KEYED) =>
  node.request('POST', '/api/battles', body, { 'idempotency-key': 'match-1' });
let keyed;

test('one Idempotency-Key makes one battle, at whichever nodes it is shown', LIMIT, async () => {
  const answers = await Promise.all([...cluster.nodes, ...cluster.nodes].map((node) => createKeyed(node)));

  assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([201]));
  const made = await Promise.all(answers.map((answer) => answer.json()));
  assert.equal(new Set(made.map(({ id }) => id)).size, 1);
  for (const node of cluster.nodes) assert.equal((await createKeyed(node, FIGHT)).status, 422);
  [keyed] = made;
  await cluster.nodes[0].api('POST', `/api/battles/${keyed.id}/revoke`, { seat: 'red' });
});

test("the dashboard's cluster panels have data", LIMIT, () =>
  assertClusterMonitored(
    cluster.nodes.map(({ origin }) => origin),
    cluster.key,
  ),
);

test('a node with another key is refused, and so is a link without a certificate', LIMIT, async () => {
  await assert.rejects(cluster.startOutsider(cluster.args, 'another-key'), /the cluster refuses this node/);

  const [ca, cert, key] = await Promise.all(['ca.pem', 'node.pem', 'node.key'].map((f) => readFile(join(folder, f))));
  const link = (identity) => {
    const socket = connectTls({
      host: '127.0.0.1',
      port: cluster.clusterPort(0),
      ca,
      checkServerIdentity() {},
      ...identity,
    });
    // In TLS 1.3 a server gives a session ticket once it has accepted the client.
    return new Promise((resolve) => {
      socket.on('session', () => resolve('accepted')).on('error', () => resolve('refused'));
      socket.on('close', () => resolve('refused')).resume();
    }).finally(() => socket.destroy());
  };
  assert.equal(await link({ cert, key }), 'accepted');
  assert.equal(await link({}), 'refused');
});

test('after kill -9 of the oldest node, its battles go on elsewhere', LIMIT, async () => {
  const [victim, ...survivors] = cluster.nodes;
  const held = await metric(victim, 'warhost_battles');

  await victim.stop('SIGKILL');
  await everybodyPlaysOn();

  await eventually(async () => assert.equal(await adopted('failover', survivors), held));
  const owners = await Promise.all(battles.map((battle) => ownerOf(battle, 1)));
  await cluster.start(0);
  assert.deepEqual(await Promise.all(battles.map((battle) => ownerOf(battle))), owners, 'none moves to balance');
});

test('a frozen owner that has been replaced acknowledges nothing more, and steps down', LIMIT, async () => {
  const battle = await cluster.nodes[0].createBattle(FIGHT);
  const index = await ownerOf(battle);
  const [owner, other] = [cluster.nodes[index], (index + 1) % 3];
  const { socket, messages } = await knock(index, battle.seats[0].ticket, { stay: true });
  await eventually(async () => assert.ok(messages.some(({ type }) => type === 'synced')));
  const units = [messages.flatMap(({ enter }) => enter ?? []).find(({ team }) => team === 'red').id];
  const order = (seq) => socket.send(JSON.stringify({ type: 'order', seq, units, action: 'stop' }));
  const acknowledged = () => messages.filter(({ type, ok }) => type === 'result' && ok).map(({ seq }) => seq);
  order(1);
  await eventually(async () => assert.deepEqual(acknowledged(), [1]));

  process.kill(owner.pid, 'SIGSTOP');
  order(2);
  await eventually(async () => assert.ok(![-1, index].includes(await ownerOf(battle, other).catch(() => -1))));
  await everybodyPlaysOn();
  const closed = once(socket, 'close');
  process.kill(owner.pid, 'SIGCONT');
  order(3);

  assert.equal(await owner.exited, 1);
  await closed;
  assert.match(owner.output(), /warhost: .*stepped down/);
  assert.deepEqual(acknowledged(), [1]);
  assert.deepEqual(await recordedOrders(cluster.nodes[other], battle.id), [[1], []]);
  await cluster.start(index);
});

test('a rolling restart hands every battle over, and takes no tick back', LIMIT, async () => {
  const stepsBack = [];
  for (const { client } of tables.flat()) {
    let latest = 0;
    client.on('frame', ({ tick }) => {
      if (tick < latest) stepsBack.push(`from ${latest} to ${tick}`);
      latest = tick;
    });
  }

  for (const index of cluster.nodes.keys()) {
    const others = cluster.nodes.filter((node, each) => each !== index);
    const expected = (await adopted('handover', others)) + (await metric(cluster.nodes[index], 'warhost_battles'));
    await cluster.nodes[index].stop();
    await Promise.all([everybodyPlaysOn(), cluster.start(index)]);
    assert.equal(await adopted('handover', others), expected);
  }

  assert.deepEqual(stepsBack, []);
  assert.deepEqual(
    tables.flat().flatMap(({ refusals }) => refusals),
    [],
  );
});

test('the empty lots of the nodes that have left are no shards any more', LIMIT, async () => {
  for (const node of cluster.nodes) {
    const jcmd = JAVA.replace(/java$/, 'jcmd');
    const histogram = execFileSync(jcmd, [`${node.pid}`, 'GC.class_histogram'], { encoding: 'utf8', maxBuffer: 1e8 });
    const [, shards] = /(\d+) +\d+ +org\.apache\.pekko\.cluster\.sharding\.Shard\s/.exec(histogram);
    assert.equal(Number(shards), await metric(node, 'warhost_cluster_lots'));
  }
});

test('keys, revocations and undelivered notices have moved with their battles', LIMIT, async () => {
  assert.equal((await (await createKeyed(cluster.nodes[2])).json()).id, keyed.id);
  assert.equal((await knock(await ownerOf(keyed), keyed.seats[0].ticket)).answer.code, 'revoked');
  backendIsUp = true;
  await eventually(async () => assert.equal(notices[0]?.battle.outcome.reason, 'deleted'));
});

test('while the database is away, orders are refused with a reason', LIMIT, async () => {
  const { socket, messages } = await knock(await ownerOf(keyed), keyed.seats[1].ticket, { stay: true });
  await postgres.crash();
  for (const node of cluster.nodes) {
    await eventually(async () => assert.equal((await node.request('GET', '/readyz')).status, 503));
  }

  socket.send(JSON.stringify({ type: 'resign', seq: 1 }));
  await eventually(async () =>
    assert.equal(messages.find(({ type }) => type === 'result')?.error.code, 'storage-failed'),
  );
  const refusal = await cluster.nodes[0].request('POST', '/api/battles', FIGHT);
  assert.equal(refusal.status, 503);
  assert.equal((await refusal.json()).detail, 'the database cannot be written: it cannot be reached');

  await postgres.start();
  await everybodyPlaysOn();
  socket.close();
  assert.equal((await cluster.nodes[0].api('GET', `/api/battles/${keyed.id}`)).state, 'waiting');
});

test('the whole cluster stops, and starts again without TLS', LIMIT, async () => {
  await cluster.stopAll();
  cluster.args = plainArgs();
  await cluster.startAll();
  await everybodyPlaysOn();

  const owners = await Promise.all([...battles, keyed].map((battle) => ownerOf(battle)));
  assert.ok(new Set(owners).size > 1, 'the first node to start does not get them all');
});

test('each recording verifies, and has every acknowledged order once and no other', LIMIT, async (t) => {
  await Promise.all(tables.flat().map((player) => player.stop()));

  for (const [index, { id }] of battles.entries()) {
    const acknowledged = tables[index].map((player) => player.acknowledged.sort((a, b) => a - b));
    assert.deepEqual(await recordedOrders(cluster.nodes[index], id), acknowledged);
  }
  assert.equal(await postgres.value('select count(*) from warhost.damaged'), '0');
  t.diagnostic(`${tables.flat().flatMap((player) => player.acknowledged).length} orders`);
});

test('a server on its own loads no class of Pekko or of the database', async () => {
  const log = join(folder, 'classes');
  const server = await startServer({ args: [], javaArgs: [...QUICK_START, `-Xlog:class+load:file=${log}`] });
  await server.createBattle(FIGHT);
  await server.stop();

  const loaded = await readFile(log, 'utf8');
  assert.match(loaded, / dev\.warhost\.server\.net\.Standalone /);
  assert.doesNotMatch(loaded, / (org\.apache\.pekko|scala|org\.postgresql|com\.zaxxer|org\.flywaydb)\./);
});
