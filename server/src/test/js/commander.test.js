import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { MAX_SELECTED, Selection } from '../../main/resources/web/play/selection.js';
import { BOMB, BOW, commanding, fakeClient, unit } from './fakes.js';

const EVERYWHERE = { x: 0, y: 0, width: 40, height: 20 };
const CLICK = { queue: false, precise: true };

const at = (id, team, more) => unit(id, team, 4 * id, 5, more);
const on = (id) => ({ x: 4 * id, y: 4.6 });

/** Ann has 1 and 2. Her team mate has 3, an ally 4, and the enemy 5. */
function table(result) {
  const units = [
    at(1, 'red'),
    at(2, 'red', { kind: 'sapper', owner: 'ann' }),
    at(3, 'red', { owner: 'bo' }),
    at(4, 'pink'),
    at(5, 'blue'),
  ];
  const seat = commanding(fakeClient('realtime', units), result);
  seat.commander.selectIn(EVERYWHERE, false);
  return seat;
}

test('only the units that the seat commands are selected', () => {
  const { commander, selected } = table();
  assert.deepEqual(selected(), [1, 2]);
  commander.selectAt(on(3), false);
  assert.deepEqual(selected(), []);
});

test('a click replaces, shift toggles, and a double click adds the kind', () => {
  const { commander, selected, picture } = table();
  commander.selectAt(on(1), false);
  commander.selectAt(on(2), true);
  commander.selectAt(on(1), true);
  assert.deepEqual(selected(), [2]);
  picture.entities.set(6, at(6, 'red'));
  commander.selectKindAt(on(1), EVERYWHERE);
  assert.deepEqual(selected(), [2, 1, 6]);
});

test('a right click attacks an enemy, and otherwise moves to a place on the map', () => {
  const { commander, orders } = table();
  commander.orderAt(on(5), CLICK);
  commander.orderAt(on(4), { ...CLICK, queue: true });
  commander.orderAt(on(5), { ...CLICK, precise: false });
  commander.orderAt({ x: 99, y: -3 }, CLICK);
  assert.deepEqual(orders, [
    { units: [1, 2], queue: false, action: 'attack', target: 5 },
    { units: [1, 2], queue: true, action: 'move', ...on(4) },
    { units: [1, 2], queue: false, action: 'move', ...on(5) },
    { units: [1, 2], queue: false, action: 'move', x: 39.99, y: 0 },
  ]);
});

test('an area ability takes a place, and a single one waits for an enemy', () => {
  const { commander, orders, refusals } = table();
  assert.deepEqual(commander.abilities, [BOMB, BOW]);
  commander.aim(BOMB);
  commander.orderAt(on(5), CLICK);
  commander.aim(BOW);
  commander.orderAt(on(4), CLICK);
  commander.orderAt(on(5), CLICK);
  assert.deepEqual(refusals, ['aim bow at an enemy']);
  assert.deepEqual(orders, [
    { units: [1, 2], queue: false, action: 'ability', ability: 'bomb', ...on(5) },
    { units: [1, 2], queue: false, action: 'ability', ability: 'bow', target: 5 },
  ]);
  assert.equal(commander.aiming, null);
});

test('a unit stays selected out of view, until it is known to be dead', async () => {
  const { commander, selected, tell, refusals } = table({
    ok: false,
    error: { code: 'unknown-unit', message: 'gone' },
  });
  tell('leave', { entity: { id: 1 }, reason: 'culled' });
  tell('leave', { entity: { id: 2 }, reason: 'died' });
  assert.deepEqual(selected(), [1]);
  commander.halt('hold');
  await setImmediate();
  assert.deepEqual([selected(), refusals], [[], ['gone']]);
});

test('a selection stops at what one order may name', () => {
  const selection = new Selection();
  selection.add(Array.from({ length: MAX_SELECTED + 5 }, (_, id) => ({ id })));
  assert.equal(selection.units.length, MAX_SELECTED);
});

test('the player is told once that a group cannot get there, and when an order is given up', () => {
  const { tell, refusals, diversions } = table();
  for (const unit of [1, 2]) tell('event', { type: 'unreachable', unit, seq: 3, x: 4, y: 5, aimX: 9, aimY: 5 });
  tell('event', { type: 'order-done', unit: 1, seq: 4, reason: 'done' });
  tell('event', { type: 'order-done', unit: 2, seq: 4, reason: 'blocked' });
  assert.deepEqual(diversions, [{ x: 9, y: 5 }]);
  assert.match(refusals.join('|'), /^no path[^|]*\|the way is blocked[^|]*$/);
});
