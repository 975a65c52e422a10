import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join, record, seededRandom, unit } from './fakes.js';

const STEP = 0.25;

/** Delivers each frame at its time, and returns how far unit 1 is drawn to move in each 10 ms. */
function drawnSteps({ client, socket, clock }, frames, untilMs) {
  const steps = [];
  for (let x = client.drawList()[0].drawX; clock.nowMs < untilMs; clock.nowMs += 10) {
    while (frames[0]?.atMs <= clock.nowMs) {
      const { tick, ...fields } = frames.shift();
      socket.frame(tick, fields);
    }
    const { drawX } = client.drawList()[0];
    steps.push(drawX - x);
    x = drawX;
  }
  return steps;
}

/** JSON frames of a walk of one STEP a tick. */
function walk(ticks, arrivalMs, firstTick = 1) {
  return Array.from({ length: ticks }, (_, step) => {
    const tick = firstTick + step;
    return { tick, atMs: arrivalMs(tick), update: [{ id: 1, x: (step + 1) * STEP }] };
  });
}

function assertBetween(steps, low, high) {
  const [least, most] = [Math.min(...steps), Math.max(...steps)];
  assert.ok(least >= low && most <= high, `steps from ${least} to ${most}, not within ${low} to ${high}`);
}

for (const tickMs of [50, 100]) {
  test(`a walk is drawn at an even pace when a 50 ms tick takes ${tickMs}`, async (t) => {
    const world = await join(t, { enter: [unit(1, 0, 0)] });
    const steps = drawnSteps(
      world,
      walk(100, (tick) => tick * tickMs),
      4000,
    );
    const even = (STEP * 10) / tickMs;
    assertBetween(steps.slice(100), even * 0.99, even * 1.01);
  });
}

test('a walk is drawn at an even pace when the server says that it runs at a fifth of its speed', async (t) => {
  const world = await join(t, { enter: [unit(1, 0, 0)] });
  world.socket.deliver({ type: 'pace', factor: 0.2 });
  const steps = drawnSteps(
    world,
    walk(40, (tick) => tick * 250),
    9000,
  );
  assertBetween(steps.slice(200), (STEP / 25) * 0.99, (STEP / 25) * 1.01);
});

test('the pace is told, and a new welcome puts it back to 1', async (t) => {
  const { client, socket, sockets, clock } = await join(t);
  const paces = record(client, 'pace');
  socket.deliver({ type: 'pace', factor: 0.5 });
  assert.equal(client.picture.pace, 0.5);
  socket.drop();
  clock.pass(250);
  sockets[1].admit();
  assert.deepEqual([paces, client.picture.pace], [[0.5, 1], 1]);
});

test('frames up to 60 ms late never make a walk pause or leap', async (t) => {
  const world = await join(t, { enter: [unit(1, 0, 0)] });
  const random = seededRandom(1);
  const steps = drawnSteps(
    world,
    walk(400, (tick) => tick * 50 + random() * 60),
    19_000,
  );
  assertBetween(steps.slice(100), (STEP / 5) * 0.6, (STEP / 5) * 1.4);
});

test('after a stall and a burst, it catches up without going back', async (t) => {
  const world = await join(t, { enter: [unit(1, 0, 0)] });
  const steps = drawnSteps(
    world,
    walk(100, (tick) => (tick > 20 && tick < 60 ? 3000 : tick * 50)),
    4500,
  );
  assertBetween(steps, 0, Infinity);
  assertBetween(steps.slice(400), (STEP / 5) * 0.99, (STEP / 5) * 1.01);
});

test('a walk after a long silence starts from rest, and ends exactly where it stopped', async (t) => {
  const world = await join(t, { enter: [unit(1, 0, 0)] });
  const steps = drawnSteps(
    world,
    walk(10, (tick) => tick * 50, 100),
    6000,
  );
  assertBetween(steps.slice(0, 500), 0, 0);
  assertBetween(steps, 0, (STEP / 5) * 1.01);
  assert.equal(world.client.drawList()[0].drawX, 10 * STEP);
});

test('a velocity is drawn as the same course as a place on every tick, with no overshoot at the stop', async (t) => {
  const { client, socket, clock } = await join(t, { enter: [unit(1, 0, 0), unit(2, 0, 0)] });
  for (let tick = 1; tick <= 20; tick++) {
    const x = Math.min(tick, 10) * STEP;
    const turn = { 1: [{ id: 2, x, y: 0, velocityX: STEP }], 11: [{ id: 2, x, y: 0, velocityX: 0 }] }[tick] ?? [];
    socket.frame(tick, { update: [{ id: 1, x }, ...turn] });
    for (let draw = 0; draw < 5; draw++, clock.nowMs += 10) {
      const [stepped, coasting] = client.drawList();
      assert.deepEqual([coasting.x, coasting.drawX], [stepped.x, stepped.drawX]);
    }
  }
});

test("an animation frame's time may be just before the latest frame came", async (t) => {
  const { client, socket, clock } = await join(t, { enter: [unit(1, 0, 0)] });
  socket.frame(1, { update: [{ id: 1, x: 1 }] });
  clock.nowMs = 50;
  const { drawX } = client.drawList(49)[0];
  socket.frame(2, { update: [{ id: 1, x: 2 }] });
  assert.ok(drawX > 0 && client.drawList(49)[0].drawX >= drawX);
});

test('the draw list has each entity once, by y and then id, through moves, enters, leaves and resets', async (t) => {
  const { client, socket, clock } = await join(t);
  const random = seededRandom(2);
  const row = () => Math.floor(random() * 20);
  const newcomers = (count) => Array.from({ length: count }, () => unit(Math.ceil(random() * 0x7fffffff), 0, row()));
  for (let tick = 1; tick <= 200; tick++, clock.nowMs += 50) {
    const ids = [...client.picture.entities.keys()];
    const some = () => ids.filter(() => random() < 0.03);
    if (tick % 50 === 1) {
      socket.frame(tick, { reset: true, enter: newcomers(500) });
    } else {
      const update = some().map((id) => ({ id, y: row() }));
      socket.frame(tick, { enter: newcomers(10), update, leave: some().map((id) => ({ id, reason: 'culled' })) });
    }
    if (random() < 0.5) continue;
    const listed = client.drawList().map(({ id }) => id);
    const expected = [...client.picture.entities.values()].sort((a, b) => a.drawY - b.drawY || a.id - b.id);
    assert.deepEqual(
      listed,
      expected.map(({ id }) => id),
    );
  }
});
