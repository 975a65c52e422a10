import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PictureCache } from '../../main/resources/web/picture-cache.js';
import { Effects, MAX_EFFECTS } from '../../main/resources/web/scene/effects.js';
import { surfaceOf } from '../../main/resources/web/terrain/surfaces.js';
import { liveriesOf } from '../../main/resources/web/units/liveries.js';
import { roleOf } from '../../main/resources/web/units/roles.js';

test('each of 128 teams has its own colour, and one named after a colour gets it', () => {
  const names = ['orcs', 'Red', 'red', ...Array.from({ length: 125 }, (_, i) => `team ${i}`)];
  const colours = liveriesOf(names.map((name) => ({ name }))).map(({ main }) => main);
  assert.equal(new Set(colours).size, 128);
  assert.equal(colours[1], liveriesOf([{ name: 'red' }])[0].main);
});

test('a silhouette follows what the kind can do', () => {
  const weapon = (range, radius = 0, automatic = true) => ({ range, radius, automatic, targets: ['enemies'] });
  const kinds = {
    tower: { speed: 0, abilities: [weapon(8)] },
    villager: { abilities: [] },
    footman: { abilities: [weapon(1.5)] },
    rider: { speed: 4.5, radius: 0.5, abilities: [weapon(1.8)] },
    champion: { abilities: [weapon(9, 2, false), weapon(1.5)] },
    skirmisher: { abilities: [weapon(4)] },
    archer: { abilities: [weapon(8)] },
    mage: { abilities: [weapon(8, 2)] },
    healer: { abilities: [weapon(1.5), { ...weapon(4), targets: ['friends', 'self'] }] },
    catapult: { speed: 1.5, abilities: [weapon(13, 2)] },
  };
  for (const [role, kind] of Object.entries(kinds)) assert.equal(roleOf({ speed: 3, radius: 0.4, ...kind }), role);
});

test('a name cannot make a ground look like what it is not', () => {
  const ground = (name, more) => surfaceOf({ name, walkable: true, blocksSight: false, cost: 1, ...more });
  assert.equal(ground('road').paved, true);
  assert.equal(ground('road', { walkable: false }).features, 'rocks');
  assert.equal(ground('road', { walkable: false, blocksSight: true }).features, 'wall');
  assert.ok(ground('water').depth < ground('water', { walkable: false }).depth);
  assert.notDeepEqual(ground('heather').soil, ground('ash').soil);
});

test('the cache forgets what was kept longest ago', () => {
  const cache = new PictureCache(300);
  for (const key of [1, 2, 3, 1, 4]) cache.keep(key, { width: 10, height: 10 });
  assert.deepEqual(
    [1, 2, 3, 4].filter((key) => cache.get(key)),
    [1, 3, 4],
  );
});

test('effects past the limit are left out, and finished ones make room', () => {
  const effects = new Effects();
  let painted = 0;
  const effect = { durationMs: 100, paint: () => painted++ };
  for (let i = 0; i < 2 * MAX_EFFECTS; i++) effects.add(effect, 0);
  effects.draw({}, 50);
  effects.draw({}, 100);
  effects.add(effect, 100);
  effects.draw({}, 150);
  assert.equal(painted, MAX_EFFECTS + 1);
});
