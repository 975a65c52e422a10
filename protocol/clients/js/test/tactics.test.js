import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join, record, unit } from './fakes.js';

const turn = (turnId, fields) => ({ type: 'turn', turnId, round: 1, team: 'red', waitingFor: ['red'], ...fields });
const describe = (type, name) => ({ type, index: 0, name });
const drawnIds = (client) => client.drawList().map(({ id }) => id);

test('orders and ends of turns are bound to the turn in which they were given', async (t) => {
  const { client, sockets, clock } = await join(t, { pacing: 'turns' });
  sockets[0].deliver(turn(4));
  sockets[0].drop();
  client.order({ units: [1], action: 'stop' });
  client.order({ units: [1], action: 'stop', turnId: 0 });
  client.endTurn();
  await assert.rejects(client.endTurn(1.5), { name: 'TypeError' });
  clock.pass(250);
  sockets[1].admit({ pacing: 'turns' });
  const sent = [...sockets[1].sent('order'), ...sockets[1].sent('end-turn')];
  assert.deepEqual(
    sent.map(({ turnId }) => turnId),
    [4, 0, 4],
  );
});

test('tells of turns, the sky, objectives and signals', async (t) => {
  const { client, socket, clock } = await join(t);
  const [turns, skies, objectives, signals] = ['turn', 'sky', 'objectives', 'signal'].map((type) =>
    record(client, type),
  );
  const sky = { type: 'sky', period: 'dusk' };
  const survive = { type: 'survive', team: 'red', until: 9 };
  const signal = { type: 'signal', seat: 'red', name: 'ping' };
  clock.pass(500);
  socket.deliver(turn(1, { remainingMs: 3000 }), turn(2), sky, { type: 'objectives', objectives: [survive] }, signal);
  assert.deepEqual(
    turns.map(({ endsAtMs }) => endsAtMs),
    [3500, null],
  );
  assert.deepEqual([skies, objectives, signals], [[sky], [[survive]], [signal]]);
  const { picture } = client;
  assert.deepEqual([picture.turn.turnId, picture.sky, picture.objectives], [2, sky, [survive]]);
});

test('in turn play a unit jumps, and the frame has the events of all its parts in order', async (t) => {
  const { client, socket } = await join(t, { pacing: 'turns', enter: [unit(1, 0, 0), unit(2, 3, 0)] });
  const frames = record(client, 'frame');
  const moved = { type: 'moved', unit: 1, x: 2, y: 1, path: [] };
  const died = { type: 'died', unit: 2, x: 3, y: 0 };
  socket.frame(7, { more: true, update: [{ id: 1, x: 2, y: 1 }], events: [moved, { type: 'cheered' }] });
  socket.frame(7, { events: [died], leave: [{ id: 2, reason: 'died' }] });
  const [{ drawX, drawY }] = client.drawList();
  assert.deepEqual([drawX, drawY], [2, 1]);
  assert.deepEqual(
    frames.map(({ events, left }) => [events, left[0].entity.id]),
    [[[moved, died], 2]],
  );
});

test('a passenger is in the picture, but not in the draw list', async (t) => {
  const { client, socket } = await join(t, { enter: [unit(1, 0, 0), { ...unit(2, 0, 0), inside: 1 }, unit(3, 0, 1)] });
  assert.deepEqual([drawnIds(client), client.picture.entities.size], [[1, 3], 3]);
  socket.frame(1, {
    update: [
      { id: 2, inside: 0 },
      { id: 3, inside: 1 },
    ],
  });
  assert.deepEqual(drawnIds(client), [1, 2]);
  socket.frame(2, { update: [{ id: 2, inside: 1 }], leave: [{ id: 3, reason: 'died' }] });
  socket.frame(3, { update: [{ id: 2, inside: 0 }] });
  assert.deepEqual(drawnIds(client), [1, 2]);
});

test('a unit that changes sides keeps only the secrets that are repeated', async (t) => {
  const secrets = { owner: 'ann', energy: 3, actions: 1, moves: 2, cooldowns: [{ ability: 'gust', until: 9 }] };
  const { client, socket } = await join(t, { enter: [{ ...unit(1, 0, 0), ...secrets }] });
  socket.frame(1, { update: [{ id: 1, team: 'blue', energy: 2 }] });
  const { team, owner, energy, actions, moves, cooldowns } = client.picture.entities.get(1);
  assert.deepEqual([team, owner, energy, actions, moves, cooldowns], ['blue', null, 2, null, null, []]);
});

test('a frame says which props, cells and lights changed or left', async (t) => {
  const { client, socket } = await join(t);
  const [frames, leaves] = [record(client, 'frame'), record(client, 'leave')];
  socket.deliver(describe('prop-kind', 'tree'), describe('cell-kind', 'fire'));
  const tree = { id: 5, type: 'prop', kind: 'tree', x: 1, y: 1, health: 9, padding: 0, open: null };
  socket.frame(1, { enter: [unit(1, 0, 0), tree, { id: 6, type: 'cell', kind: 'fire', x: 1, y: 1 }] });
  socket.frame(2, { update: [{ id: 5, health: 4 }], leave: [{ id: 6, reason: 'died' }] });
  assert.deepEqual(
    frames.map(({ changed, left }) => [changed.map(({ id }) => id), left.map(({ entity }) => entity.id)]),
    [
      [[5, 6], []],
      [[5], [6]],
    ],
  );
  assert.deepEqual([leaves, drawnIds(client)], [[], [1]]);
});

test('a light that enters on the move goes on, and is drawn smoothly', async (t) => {
  const { client, socket, clock } = await join(t);
  socket.deliver(describe('light-kind', 'torch'));
  socket.deliver(
    Buffer.from('10 00 01 1400 4d 04 09000000 001000 001000 00 00000000 8040 00'.replaceAll(' ', ''), 'hex'),
  );
  socket.frame(1);
  clock.pass(75);
  client.drawList();
  const { x, drawX } = client.picture.lights.get(9);
  assert.deepEqual([x, drawX], [2, 1.5]);
});
