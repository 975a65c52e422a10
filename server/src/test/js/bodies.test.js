import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Troops } from '../../main/resources/web/scene/troops.js';
import { bodiesOf } from '../../main/resources/web/units/bodies.js';
import { sizeOf } from '../../main/resources/web/units/roles.js';

globalThis.devicePixelRatio = 1;

test('a single body stands at the centre, at its full size', () => {
  const [{ x, y, size }, ...others] = bodiesOf(0.8);
  assert.deepEqual([Math.hypot(x, y), size, others], [0, sizeOf(0.8), []]);
});

test('the members of any squad stand apart, within its radius and in draw order', () => {
  for (let squad = 2; squad <= 32; squad++) {
    const radius = 0.35 * Math.sqrt(squad);
    const bodies = bodiesOf(radius, squad);
    assert.equal(new Set(bodies.map(({ member }) => member)).size, squad);
    bodies.forEach((body, i) => {
      assert.ok(Math.hypot(body.x, body.y) <= radius);
      for (const behind of bodies.slice(0, i)) {
        assert.ok(behind.y <= body.y && Math.hypot(body.x - behind.x, body.y - behind.y) > 0.3);
      }
    });
  }
});

test('a squad is drawn as those who stand, and only a loss before the eyes is a fall', () => {
  const armies = { kindOf: () => ({ squad: 5 }), indexOf: () => 0 };
  const troops = new Troops(armies, { get: () => ({ width: 1, height: 1 }) }, 0);
  const fallen = [];
  troops.onFall = (_, body) => fallen.push(body.member);
  const unit = { id: 1, x: 5, y: 5, drawX: 5, drawY: 5, radius: 0.8, members: 4 };
  const draw = (members, x = 0) => {
    const places = [];
    const pen = { getTransform: () => ({ a: 32 }), drawImage: (_, ...box) => places.push(String(box)) };
    const setting = { selection: new Set(), bases: false, drawBehind() {} };
    troops.draw(pen, { x, y: 0, width: 10, height: 10 }, [Object.assign(unit, { members })], setting, 0);
    return places;
  };

  const four = draw(4);
  const three = draw(3);
  assert.equal(new Set(four).size, 4);
  assert.equal(three.filter((place) => four.includes(place)).length, 3);
  assert.deepEqual(troops.counts, { entities: 1, bodies: 3, draws: 3 });
  draw(2, 100);
  assert.equal(draw(2).length, 2);
  assert.deepEqual(fallen, [3]);
});
