import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Beats, MAX_BEATS } from '../../main/resources/web/turns/beats.js';
import { Playback } from '../../main/resources/web/turns/playback.js';
import { fakeClient, turn, unit } from './fakes.js';

const FRAME_MS = 10;
const cells = (...xs) => xs.map((x) => ({ x: x + 0.5, y: 0.5 }));
const moved = (id, path) => ({ type: 'moved', unit: id, kind: 'archer', team: 'blue', ...path.at(-1), path });
const hit = (target, health) => ({ type: 'hit', target, health, damage: 30 - health, x: 0.5, y: 0.5 });

function stage() {
  const torch = { id: 7, type: 'light', kind: 'lamp', x: 5.5, y: 0.5, source: 2, baked: true };
  const client = fakeClient('turns', [unit(1, 'red', 0.5, 0.5), unit(2, 'blue', 5.5, 0.5), torch]);
  const playback = new Playback(client);
  let nowMs = 0;
  return {
    client,
    playback,
    shown: playback.picture,
    live: client.picture.entities,
    frame: (more) => client.tell('frame', { tick: 1, reset: false, events: [], changed: [], left: [], ...more }),
    /** Plays to the end, and lists each different thing that `look` saw on the way. */
    watch(look) {
      const seen = [];
      while (playback.busy) {
        playback.advance((nowMs += FRAME_MS));
        if (look() !== seen.at(-1)) seen.push(look());
      }
      return seen;
    },
  };
}

test('an enemy’s turn is shown step by step, and the next turn only after it', () => {
  const { client, shown, live, frame, watch } = stage();
  client.tell('turn', turn(2, 'blue'));
  live.get(2).x = 3.5;
  live.get(1).health = 20;
  frame({ events: [moved(2, cells(5, 4, 3)), hit(1, 20)] });
  client.tell('turn', turn(3, 'red'));

  const seen = watch(() => `${shown.turn.team} ${Math.floor(shown.entities.get(2).x)} ${shown.entities.get(1).health}`);
  assert.deepEqual(seen, ['blue 5 30', 'blue 4 30', 'blue 3 30', 'blue 3 20', 'red 3 20']);
});

test('a unit stays until its death is shown, and the outcome waits for that', () => {
  const { client, playback, shown, live, frame, watch } = stage();
  const [victim, leaves] = [live.get(1), []];
  playback.on('leave', ({ entity, reason }) => leaves.push([entity.id, reason]));
  live.delete(1);
  frame({ events: [hit(1, 0), { type: 'died', unit: 1, x: 0.5, y: 0.5 }], left: [{ entity: victim, reason: 'died' }] });
  client.tell('ended', { winners: ['blue'] });

  assert.deepEqual(
    watch(() => `${shown.entities.has(1)} ${shown.ended?.winners}`),
    ['true undefined', 'false undefined', 'false blue'],
  );
  assert.deepEqual(leaves, [[1, 'died']]);
});

test('a unit that only passes through sight is shown on its way', () => {
  const { shown, frame, watch } = stage();
  frame({ events: [moved(3, cells(8, 9))] });
  assert.deepEqual(
    watch(() => Math.floor(shown.entities.get(3)?.x ?? -1)),
    [8, 9, -1],
  );
});

test('a carried light walks with its bearer, and is not baked meanwhile', () => {
  const { client, shown, frame, watch } = stage();
  const torch = Object.assign(client.picture.lights.get(7), { x: 3.5 });
  frame({ events: [moved(2, cells(5, 4, 3))], changed: [torch] });
  const seen = watch(() => `${Math.floor(shown.lights.get(7).drawX)} ${shown.lights.get(7).baked}`);
  assert.deepEqual(seen, ['5 false', '4 false', '3 false', '3 true']);
});

test('skipping leaves what the client has, also after a reset', () => {
  const { client, playback, shown, live, frame } = stage();
  frame({ events: [moved(2, cells(5, 4))] });
  live.delete(2);
  live.set(4, unit(4, 'blue', 9.5, 9.5));
  client.picture.lights.clear();
  frame({ reset: true });
  playback.skip();
  assert.deepEqual([[...shown.entities.keys()], shown.lights.size, playback.busy], [[1, 4], 0, false]);
});

test('a page that draws nothing keeps no more than the limit waiting', () => {
  const beats = new Beats();
  let played = 0;
  for (let i = 0; i < MAX_BEATS + 5; i++) beats.add({ begin: () => 100, play: () => played++ });
  assert.equal(played, 5);
});

test('a long backlog is played faster', () => {
  const msFor = (count) => {
    const beats = new Beats();
    for (let i = 0; i < count; i++) beats.add({ begin: () => 100 });
    let nowMs = 0;
    while (beats.busy) beats.advance((nowMs += FRAME_MS));
    return nowMs / count;
  };
  assert.ok(msFor(10) >= 100 && msFor(600) < 50);
});
