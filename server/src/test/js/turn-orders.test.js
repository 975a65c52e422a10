import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOMB, BOW, MEND, commanding, fakeClient, turn, unit } from './fakes.js';

const CLICK = { queue: false, precise: true };

/** Ann has a ranger (1) and a cart (2). There is an enemy next to the ranger (3), one farther off (4), and a tree. */
const table = () =>
  commanding(
    fakeClient('turns', [
      unit(1, 'red', 5.5, 5.5, { kind: 'ranger' }),
      unit(2, 'red', 4.5, 5.5, { kind: 'cart' }),
      unit(3, 'blue', 6.5, 5.5),
      unit(4, 'blue', 9.5, 5.5),
      { id: 9, type: 'prop', kind: 'tree', x: 5.5, y: 8.5, health: 20 },
    ]),
  );
const sent = (more) => ({ units: [1], turnId: 1, queue: false, ...more });

test('a turn begins with a unit selected, and a click moves it to the middle of a cell', () => {
  const { commander, orders } = table();
  commander.click({ x: 7.1, y: 3.9 }, { ...CLICK, queue: true });
  assert.deepEqual(orders, [sent({ action: 'move', x: 7.5, y: 3.5 })]);
});

test('a click on an enemy uses the first weapon that is ready and reaches it', () => {
  const { commander, orders, picture } = table();
  commander.click({ x: 6.5, y: 5.5 }, CLICK);
  commander.click({ x: 9.5, y: 5.5 }, CLICK);
  assert.deepEqual(orders, [
    sent({ action: 'ability', ability: 'knife', target: 3 }),
    sent({ action: 'ability', ability: 'bow', target: 4 }),
  ]);

  picture.entities.get(1).cooldowns = [{ ability: 'knife', until: 2 }];
  assert.equal(commander.intentAt({ x: 6.5, y: 5.5 }, true).ability, BOW);
});

test('an ability is aimed at whom it is for, at a prop, or at a cell', () => {
  const { commander, orders, refusals } = table();
  for (const [ability, x, y] of [
    [MEND, 6, 5],
    [MEND, 4, 5],
    [BOW, 5, 8],
    [BOMB, 6.2, 5.2],
  ]) {
    commander.aim(ability);
    commander.click({ x, y }, CLICK);
  }
  assert.deepEqual(refusals, ['aim mend at a friend or its user']);
  assert.deepEqual(orders, [
    sent({ action: 'ability', ability: 'mend', target: 2 }),
    sent({ action: 'ability', ability: 'bow', target: 9 }),
    sent({ action: 'ability', ability: 'bomb', x: 6.5, y: 5.5 }),
  ]);
});

test('a unit enters a carrier, comes out where it is sent, and is unloaded by it', () => {
  const { commander, orders, picture, selected } = table();
  commander.orderAt({ x: 4.5, y: 5.5 }, CLICK);
  Object.assign(picture.entities.get(1), { inside: 2, x: 4.5 });
  commander.click({ x: 3.5, y: 5.5 }, CLICK);
  commander.click({ x: 4.5, y: 5.5 }, CLICK);
  assert.deepEqual(selected(), [2]);
  commander.unload();
  assert.deepEqual(orders, [
    sent({ action: 'enter', target: 2 }),
    sent({ action: 'leave', x: 3.5, y: 5.5 }),
    { units: [1], turnId: 1, action: 'leave' },
  ]);
});

test('the next unit is one with points left, and under initiative the one whose turn it is', () => {
  const { commander, picture, selected, tell } = table();
  commander.callNext();
  assert.deepEqual(selected(), [2]);
  Object.assign(picture.entities.get(1), { actions: 0, moves: 0.5 });
  commander.callNext();
  assert.deepEqual(selected(), [2]);

  picture.entities.get(1).actions = 1;
  tell('turn', turn(2, 'red', { unit: 2 }));
  assert.deepEqual(selected(), [2]);
});

test('only a turn that waits for this seat is ended, and by its id', () => {
  const { commander, orders, selected, tell } = table();
  tell('turn', turn(2, 'blue'));
  commander.endTurn();
  assert.deepEqual([orders, selected()], [[], []]);
  tell('turn', turn(3, 'red'));
  commander.endTurn();
  assert.deepEqual(orders, [{ ended: 3 }]);
});

test('the selection outlasts a team mate’s ending of the turn', () => {
  const { commander, selected, tell } = table();
  commander.callNext();
  tell('turn', turn(1, 'red'));
  assert.deepEqual(selected(), [2]);
});
