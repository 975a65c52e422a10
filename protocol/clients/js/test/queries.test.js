import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from './fakes.js';

const answer = (query, seq) => ({ type: 'result', seq, ok: true, query });
const unitsAskedOf = (socket) => socket.sent('reach').map(({ unit }) => unit);

test('a command and each type of query may share a seq', async (t) => {
  const { client, socket } = await join(t);
  const asked = [client.preview({ unit: 1, ability: 'lance', target: 2 }), client.reach({ unit: 1 }), client.ready()];
  socket.deliver(answer('reach', 1), answer(undefined, 1), answer('preview', 1));
  assert.deepEqual(
    (await Promise.all(asked)).map(({ query }) => query),
    ['preview', 'reach', undefined],
  );
});

test('of the questions asked while one is in flight, only the last is sent', async (t) => {
  const { client, socket, clock } = await join(t);
  const asked = [1, 2, 3].map((unit) => client.reach({ unit }));
  clock.pass(1000);
  assert.deepEqual(unitsAskedOf(socket), [1]);
  socket.deliver(answer('reach', 1), answer('reach', 2));
  assert.deepEqual(unitsAskedOf(socket), [1, 3]);
  assert.deepEqual(await Promise.all(asked), [answer('reach', 1), null, answer('reach', 2)]);
});

test('a question on every millisecond sends 50 a second, and then the last', async (t) => {
  const { client, socket, clock } = await join(t);
  for (let unit = 1; unit <= 1000; unit++) {
    clock.pass(1);
    client.reach({ unit });
    socket.deliver(answer('reach', socket.sent('reach').length));
  }
  assert.equal(unitsAskedOf(socket).length, 50);
  clock.pass(20);
  assert.equal(unitsAskedOf(socket).at(-1), 1000);
});

test('a reconnect asks the latest question of each type again', async (t) => {
  const { client, sockets, clock } = await join(t);
  const preview = client.preview({ unit: 1, ability: 'gust', x: 1, y: 1 });
  const reaches = [2, 3].map((unit) => client.reach({ unit }));
  sockets[0].drop();
  clock.pass(250);
  sockets[1].admit();
  assert.deepEqual(unitsAskedOf(sockets[1]), [3]);
  sockets[1].deliver(answer('preview', 2), answer('reach', 2));
  assert.deepEqual(await Promise.all([preview, ...reaches]), [answer('preview', 2), null, answer('reach', 2)]);
});

test('close() fails questions, and leaves no timer', async (t) => {
  const { client, clock } = await join(t);
  const waiting = client.reach({ unit: 1 });
  client.close();
  await assert.rejects(waiting, { code: 'closed' });
  await assert.rejects(client.reach({ unit: 1 }), { code: 'closed' });
  assert.equal(clock.timers.size, 0);
});

test('a query or a signal that the server could not parse is rejected without being sent', async (t) => {
  const { client, socket } = await join(t);
  for (const [type, request, message] of [
    ['preview', { unit: 1, ability: 'lance' }, /either/],
    ['preview', { ability: 'lance', target: 2 }, /unit must be/],
    ['reach', { unit: 1, x: 1 }, /finite/],
    ['signal', { to: 'bob', name: 'ping' }, /team or all/],
    ['signal', { to: 'all', name: '' }, /1 to 32/],
    ['signal', { to: 'all', name: 'x'.repeat(33) }, /1 to 32/],
    ['signal', { to: 'all', name: 'chat', text: 'x'.repeat(201) }, /at most 200/],
  ]) {
    await assert.rejects(client[type](request), { name: 'TypeError', message });
    assert.deepEqual(socket.sent(type), []);
  }
});
