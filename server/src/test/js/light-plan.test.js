import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LightPlan } from '../../main/resources/web/battlefield/light-plan.js';
import { fakeClient } from './fakes.js';

const LAMP = { id: 1, type: 'light', kind: 'lamp', x: 10, y: 10, baked: true };
const BEAM = { id: 2, type: 'light', kind: 'beam', x: 20, y: 8, baked: true };
const LAMP_REACH = { x: 7, y: 7, width: 6, height: 6 };
const tree = (id, x) => ({ id, type: 'prop', kind: 'tree', x, y: 10.5 });
const frame = (changed, gone = []) => ({ reset: false, changed, left: gone.map((entity) => ({ entity })) });
const planOf = (...entities) => new LightPlan(fakeClient('turns', entities).picture);

test('a light spoils the baked picture when it starts or stops moving, and not while it moves', () => {
  const plan = planOf(LAMP, BEAM);
  assert.deepEqual(plan.apply(frame([{ ...LAMP, x: 11, baked: false }])), [LAMP_REACH]);
  assert.deepEqual(plan.apply(frame([{ ...LAMP, x: 12, baked: false }])), []);
  assert.deepEqual([plan.baked.size, plan.dynamic.size], [1, 1]);
  assert.deepEqual(plan.apply(frame([{ ...LAMP, x: 12 }])), [{ ...LAMP_REACH, x: 9 }]);
  assert.deepEqual([plan.baked.size, plan.dynamic.size], [2, 0]);
});

test('a beam that goes spoils its whole length', () => {
  assert.deepEqual(planOf(LAMP, BEAM).apply(frame([], [BEAM])), [{ x: 9, y: 7, width: 12, height: 7 }]);
});

test('a tree that falls spoils only the lights that it shadowed', () => {
  const plan = planOf(LAMP, BEAM, tree(3, 11.5), tree(4, 16.5));
  assert.deepEqual(plan.apply(frame([tree(3, 11.5)], [tree(4, 16.5)])), []);
  assert.deepEqual(plan.apply(frame([], [tree(3, 11.5)])), [LAMP_REACH]);
});

test('a reset forgets every light', () => {
  const plan = planOf(LAMP);
  assert.deepEqual(plan.apply({ ...frame([]), reset: true }), [LAMP_REACH]);
  assert.equal(plan.baked.size, 0);
});
