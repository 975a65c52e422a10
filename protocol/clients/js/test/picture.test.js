import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join, record, unit } from './fakes.js';

test('a tick in parts shows only once it is whole', async (t) => {
  const { client, socket } = await join(t, { enter: [unit(1, 0, 0)] });
  const frames = record(client, 'frame');
  socket.frame(9, { reset: true, more: true, enter: [unit(2, 0, 0)] });
  assert.deepEqual([client.picture.tick, ...client.picture.entities.keys()], [0, 1]);
  socket.frame(9, { enter: [unit(3, 0, 0)] });
  assert.deepEqual([client.picture.tick, ...client.picture.entities.keys()], [9, 2, 3]);
  assert.deepEqual(frames, [{ tick: 9, reset: true, events: [], changed: [], left: [] }]);
});

test('a leave hands over the entity, and the end is told once', async (t) => {
  const { client, socket } = await join(t, { enter: [unit(1, 2, 1)] });
  const [leaves, endings] = [record(client, 'leave'), record(client, 'ended')];
  const ended = { type: 'ended', winners: ['blue'], reason: 'resigned' };
  socket.frame(1, { leave: [{ id: 1, reason: 'died' }] });
  socket.deliver(ended, ended);
  assert.deepEqual(
    leaves.map(({ entity, reason }) => [entity.kind, entity.x, reason]),
    [['soldier', 2, 'died']],
  );
  assert.deepEqual(endings, [ended]);
});

test('joins the parts of an overview', async (t) => {
  const { client, socket } = await join(t);
  const part = { type: 'overview', tick: 4, cellSize: 2, columns: 3, rows: 2 };
  socket.deliver({ ...part, more: true, units: [1, 0, 5], seen: [1, 2, 2, 1], hit: [5] });
  assert.equal(client.picture.overview, null);
  socket.deliver({ ...part, units: [5, 1, 2] });
  const { units, seen, hit } = client.picture.overview;
  assert.deepEqual(units, [
    { column: 1, row: 0, team: 'red', count: 5 },
    { column: 2, row: 1, team: 'blue', count: 2 },
  ]);
  assert.deepEqual([seen.join(''), hit], ['011001', [{ column: 2, row: 1 }]]);
  socket.deliver({ ...part, units: [] });
  assert.equal(client.picture.overview.seen.join(''), '111111');
});

test('a sight replaces the last, once all its strips have come', async (t) => {
  const { client, socket } = await join(t);
  const sight = (y, width, height, byte, more) => {
    const bits = Buffer.alloc(Math.ceil((width * height) / 8), byte).toString('base64');
    socket.deliver({ type: 'sight', x: 16, y, width, height, bits, more });
    return client.picture.sight;
  };
  sight(0, 3, 3, 0);
  const small = sight(3, 3, 3, 0b101);
  assert.deepEqual([small.y, small.seen.join('')], [3, '101000001']);
  assert.equal(sight(0, 512, 128, 0, true), small);
  const large = sight(128, 512, 16, 0xff);
  assert.deepEqual([large.y, large.height, large.seen.indexOf(1)], [0, 144, 512 * 128]);
});

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');

for (const [what, message, cause] of [
  ['text that is not JSON', '{', /SyntaxError/],
  ['a second enter', { type: 'frame', tick: 1, enter: [unit(1, 0, 0)] }, /already in view/],
  ['an update of a stranger', { type: 'frame', tick: 1, update: [{ id: 2, x: 1 }] }, /not in view/],
  ['terrain off the map', { type: 'terrain', start: 0, runs: [0, 9] }, /off the map/],
  ['a section longer than its message', hex('10 01 04 0900 12 01000000'), /cut short/],
  ['a record shorter than its fields', hex('10 01 04 0500 0a 01000000'), /cut short/],
  ['an endless varint', hex('10 ffffffffffffffffff'), /longer than 8 bytes/],
  ['a kind that was not described', hex('10 01 01 0f00 38 01 02000000 000000 000000 07 00 64'), /kind 7/],
]) {
  test(`${what} ends the client with the cause`, async (t) => {
    const { client, socket } = await join(t, { enter: [unit(1, 0, 0)] });
    socket.deliver(message);
    assert.deepEqual([client.state, client.error.code], ['closed', 'bad-server-message']);
    assert.match(client.error.message, cause);
  });
}
