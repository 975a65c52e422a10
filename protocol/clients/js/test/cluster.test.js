import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dial, join, record } from './fakes.js';

const [FIRST, A, B, C] = ['test', 'a', 'b', 'c'].map((host) => `ws://${host}/ws`);
const HOLD_MS = 5000;

const closing = (code) => ({ type: 'error', code, message: code, retry: true });
const urlsOf = (sockets) => sockets.map(({ url }) => url);

function redirect(socket, url) {
  socket.onopen();
  socket.deliver({ type: 'redirect', url }, closing('redirected'));
  socket.drop();
}

function holdInVain({ sockets, clock }) {
  const socket = sockets.at(-1);
  socket.onopen();
  clock.pass(HOLD_MS);
  socket.deliver(closing('battle-moving'));
}

/** Fails the latest attempt, and returns how long the client waits before the next. */
function waitAfter({ sockets, clock }, fail = (socket) => socket.drop()) {
  fail(sockets.at(-1));
  const failedAtMs = clock.nowMs;
  while (sockets.at(-1).closed && clock.timers.size > 0) clock.pass(125);
  return sockets.at(-1).openedAtMs - failedAtMs;
}

function withLongestWaits(t, world) {
  t.mock.method(Math, 'random', () => 1);
  return world;
}

test('follows a redirect at once on the first connect, and ignores the error after it', async (t) => {
  const { sockets, joining } = dial(t);
  redirect(sockets[0], A);
  sockets[1].admit();
  assert.equal((await joining).state, 'connected');
  assert.deepEqual(urlsOf(sockets), [FIRST, A]);
  assert.equal(sockets[0].closed, true);
  assert.deepEqual(sockets[1].sent('hello'), sockets[0].sent('hello'));
});

test('a redirect is not reported as a lost connection', async (t) => {
  const world = await join(t);
  const { client, sockets } = world;
  const [states, errors] = [record(client, 'state'), record(client, 'error')];
  waitAfter(world);
  redirect(sockets[1], A);
  sockets[2].admit();
  assert.deepEqual([states, errors], [['reconnecting', 'connected'], []]);
});

test('a sixth redirect in a row fails the first connect', async (t) => {
  const { sockets, joining, clock } = dial(t);
  for (let hop = 0; hop < 6; hop++) redirect(sockets[hop], A);
  await assert.rejects(joining, { code: 'bad-redirect', message: /5 in a row/ });
  assert.deepEqual([sockets.length, clock.timers.size], [6, 0]);
});

test('later it fails one attempt, and the next may be redirected again', async (t) => {
  const world = await join(t, { fallbacks: [A, B] });
  const { client, sockets } = world;
  waitAfter(world);
  for (let hop = 0; hop < 6; hop++) redirect(sockets.at(-1), C);
  assert.deepEqual([client.state, client.error.code, sockets.at(-1).url], ['reconnecting', 'bad-redirect', B]);
  redirect(sockets.at(-1), C);
  assert.equal(sockets.at(-1).url, C);
});

for (const url of ['http://a/ws', '/ws', 'ws://', 'ws://a:99999/ws', 'ws://a/ws#part', undefined]) {
  test(`refuses a redirect to ${url}`, async (t) => {
    const { sockets, joining } = dial(t);
    redirect(sockets[0], url);
    await assert.rejects(joining, { code: 'bad-redirect', message: /not a ws or wss address/ });
    assert.equal(sockets.length, 1);
  });
}

test('refuses a redirect from wss to ws', async (t) => {
  const { sockets, joining } = dial(t);
  redirect(sockets[0], 'wss://a/ws');
  redirect(sockets[1], B);
  await assert.rejects(joining, { code: 'bad-redirect', message: /without TLS/ });
  assert.equal(sockets.length, 2);
});

test('an address that the WebSocket throws at is a failed attempt', async (t) => {
  const { socket, joining } = dial(t, {}, { blocked: A });
  redirect(socket, A);
  await assert.rejects(joining, { code: 'connection-lost', message: /cannot connect to ws:\/\/a\/ws.*blocked/ });
});

test('tries the first address, the fallbacks, then the lost one, and waits only between rounds', async (t) => {
  const world = withLongestWaits(t, dial(t));
  redirect(world.socket, A);
  world.sockets[1].admit({ fallbacks: [B, FIRST, C] });
  await world.joining;
  const waits = Array.from({ length: 9 }, () => waitAfter(world));
  assert.deepEqual(urlsOf(world.sockets.slice(2)), [FIRST, B, C, A, FIRST, B, C, A, FIRST]);
  assert.deepEqual(waits, [250, 0, 0, 0, 500, 0, 0, 0, 1000]);
});

test('the first address goes last when it is the one lost, and only the latest fallbacks count', async (t) => {
  const world = await join(t, { fallbacks: [A, B] });
  waitAfter(world);
  world.sockets[1].admit({ fallbacks: [C] });
  for (let attempt = 0; attempt < 4; attempt++) waitAfter(world);
  assert.deepEqual(urlsOf(world.sockets), [FIRST, A, FIRST, C, A, FIRST]);
});

test('skips fallbacks that are malformed or without TLS', async (t) => {
  const world = dial(t, {}, { url: 'wss://test/ws' });
  world.socket.admit({ fallbacks: [A, 'nonsense', 'wss://c/ws'] });
  await world.joining;
  waitAfter(world);
  waitAfter(world);
  assert.deepEqual(urlsOf(world.sockets), ['wss://test/ws', 'wss://c/ws', 'wss://test/ws']);
});

test('passes over a node that never shakes hands', async (t) => {
  const world = await join(t, { fallbacks: [A, B] });
  waitAfter(world);
  world.clock.pass(12_000);
  assert.deepEqual(urlsOf(world.sockets), [FIRST, A, B]);
});

test('close() from a listener stops a round', async (t) => {
  const world = await join(t, { fallbacks: [A, B] });
  waitAfter(world);
  world.client.on('state', () => world.client.close());
  world.sockets[1].drop();
  assert.deepEqual([world.sockets.length, world.clock.timers.size], [2, 0]);
});

test('a round with a battle-moving in it is followed by the shortest wait, with its jitter', async (t) => {
  const world = await join(t, { fallbacks: [A] });
  t.mock.method(Math, 'random', () => 0);
  waitAfter(world);
  for (let round = 0; round < 5; round++) {
    holdInVain(world);
    assert.equal(waitAfter(world), 125);
  }
});

test('while redirects lead to a dead node, the wait stays within a second', async (t) => {
  const world = withLongestWaits(t, await join(t));
  waitAfter(world);
  const waits = Array.from({ length: 4 }, () => {
    redirect(world.sockets.at(-1), A);
    return waitAfter(world);
  });
  assert.deepEqual(waits, [500, 1000, 1000, 1000]);
});

test('a first connect waits for a battle that is moving', async (t) => {
  const world = dial(t);
  waitAfter(world, () => holdInVain(world));
  world.sockets[1].admit();
  assert.equal((await world.joining).state, 'connected');
  assert.equal(world.sockets[1].sent('hello')[0].reconnect, false);
});

test('but not for more than 30 s', async (t) => {
  const world = dial(t);
  for (let attempt = 0; attempt < 6; attempt++) waitAfter(world, () => holdInVain(world));
  await assert.rejects(world.joining, { code: 'battle-moving' });
  assert.deepEqual([world.sockets.length, world.clock.timers.size], [6, 0]);
});

test('a held hello is not taken for silence, even after a slow handshake', async (t) => {
  const { socket, clock } = dial(t);
  clock.pass(9000);
  socket.onopen();
  clock.pass(HOLD_MS);
  assert.equal(socket.closed, false);
});

test('sends an unanswered command again only to the node that welcomes it', async (t) => {
  const world = await join(t);
  const { client, sockets } = world;
  const ready = client.ready();
  waitAfter(world);
  redirect(sockets[1], A);
  sockets[2].admit({ lastSeq: 1 });
  sockets[2].deliver({ type: 'result', seq: 1, ok: true });
  assert.deepEqual([sockets[1].sent('ready'), sockets[2].sent('ready')], [[], [{ type: 'ready', seq: 1 }]]);
  assert.equal((await ready).ok, true);
});

test('a storage-failed that overtakes an earlier result settles only its own command', async (t) => {
  const world = await join(t);
  const { client, sockets } = world;
  const [ready, resign] = [client.ready(), client.resign()];
  sockets[0].deliver({ type: 'result', seq: 2, ok: false, error: { code: 'storage-failed', message: '' } });
  assert.equal((await resign).error.code, 'storage-failed');
  waitAfter(world);
  sockets[1].admit();
  client.resign();
  assert.deepEqual(sockets[1].sent('resign'), [{ type: 'resign', seq: 3 }]);
  sockets[1].deliver({ type: 'result', seq: 1, ok: true });
  assert.equal((await ready).ok, true);
});
