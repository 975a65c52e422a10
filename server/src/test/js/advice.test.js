import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { objectiveText, statusText } from '../../main/resources/web/hud/phrases.js';
import { tipLines } from '../../main/resources/web/hud/tip-lines.js';
import { Advisor } from '../../main/resources/web/play/advisor.js';
import { commanding, fakeClient, unit } from './fakes.js';

const REACH = { x: 4, y: 5, width: 3, height: 1, costs: [1.5, 0, -1] };
const HIT = { id: 2, damage: { min: 8, max: 12 }, chance: 0.9, statuses: ['burning'] };
const [ENEMY, OTHER_ENEMY] = [
  { x: 9.5, y: 5.5 },
  { x: 9.5, y: 6.5 },
];

function table(preview = { ok: true, hits: [HIT] }) {
  const client = fakeClient('turns', [
    unit(1, 'red', 5.5, 5.5),
    unit(2, 'blue', ENEMY.x, ENEMY.y, { health: 10 }),
    unit(3, 'blue', OTHER_ENEMY.x, OTHER_ENEMY.y),
    { id: 8, type: 'cell', kind: 'fire', x: 4.5, y: 5.5 },
    { id: 9, type: 'prop', kind: 'tree', x: 6.5, y: 5.5, health: 15 },
  ]);
  const { commander } = commanding(client);
  const asked = [];
  const answering = (answer) => async (query) => asked.push(query) && answer;
  const advisor = new Advisor({ reach: answering({ ok: true, reach: REACH }), preview: answering(preview) }, client);
  const advise = (place) => advisor.advise(commander.units[0], commander.intentAt(place, true), 0);
  async function tipAt(place) {
    advise(place);
    await setImmediate();
    return tipLines(client.picture, advise(place), place).map(({ text }) => text);
  }
  return { client, asked, advise, tipAt };
}

test('the tip gives the cost of a move, and what is on the cell', async () => {
  const { tipAt } = table();
  assert.deepEqual(await tipAt({ x: 4.2, y: 5.9 }), ['Move: 1.5 of 4', 'fire · harmful', 'grass at 4, 5']);
  assert.deepEqual(await tipAt({ x: 6.5, y: 5.5 }), [
    'Out of reach',
    'tree 15/20 · blocks · cover 25%',
    'grass at 6, 5',
  ]);
});

test('the tip gives a preview’s range, chance, statuses and obstacle', async () => {
  const { tipAt } = table({ ok: true, hits: [HIT], moreHits: 3, obstacle: 'no-line-of-sight' });
  assert.deepEqual(await tipAt(ENEMY), [
    'bow',
    'No line of sight',
    'Enemy archer 10/30: 8–12 damage, burning · 90% chance · may kill',
    'and 3 more',
    'grass at 9, 5',
  ]);
});

test('nothing is asked again while the cursor stays on a cell', async () => {
  const { asked, tipAt } = table();
  await tipAt(ENEMY);
  await tipAt({ x: 9.1, y: 5.1 });
  assert.deepEqual(asked, [{ unit: 1 }, { unit: 1, ability: 'bow', target: 2 }]);
});

test('an answer is not shown for another target, after a change, or during an animation', async () => {
  const { client, advise, tipAt } = table();
  await tipAt(ENEMY);
  assert.equal(advise(OTHER_ENEMY).preview, undefined);

  await tipAt(ENEMY);
  client.tell('frame', {});
  const { preview, reach } = advise(ENEMY);
  assert.deepEqual([preview, reach], [undefined, undefined]);

  await tipAt(ENEMY);
  client.busy = true;
  assert.deepEqual(advise(ENEMY), { intent: null });
});

test('time left is in rounds in turn play, and in seconds in real time', () => {
  const [turns, realtime] = ['turns', 'realtime'].map((pacing) => fakeClient(pacing, []).picture);
  assert.equal(statusText(turns, { name: 'poisoned', stacks: 2, until: 3 }), 'poisoned × 2 (2 rounds)');
  assert.equal(statusText(realtime, { name: 'slowed', stacks: 1, until: 50 }), 'slowed (3 s)');
  assert.equal(objectiveText(turns, { type: 'survive', team: 'red', until: 2 }), 'Hold out for 1 round');
  const hold = { type: 'hold', zones: [{ name: 'mill' }, { name: 'ford' }], needed: 1, holder: 'blue', until: 200 };
  assert.equal(objectiveText(realtime, hold), 'Hold 1 of “mill”, “ford”: victory for blue in 10 s');
});
