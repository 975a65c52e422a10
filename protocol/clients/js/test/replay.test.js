import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openRecording } from '../src/index.js';

// The server's own sample, which every later release must open. Its server is restarted at tick 100.
const SAMPLE = readFileSync(
  new URL('../../../../server/src/test/resources/recordings/format-1.recording', import.meta.url),
);

const heroOf = (replay) => replay.drawList().find(({ ref }) => ref === 'hero');
const snapshot = (replay) => ({
  units: replay.drawList().map(({ id, drawX, drawY, health }) => [id, drawX.toFixed(6), drawY.toFixed(6), health]),
  fixtures: ['props', 'cells', 'lights'].map((type) => new Map(replay.picture[type])),
  sky: replay.picture.sky?.period,
});

test('format 1 plays to its outcome, and each event is told once and on its own tick', () => {
  const replay = openRecording(SAMPLE);
  const deaths = [];
  replay.on('event', (event) => {
    assert.equal(replay.picture.tick, replay.tick);
    if (event.type === 'died') deaths.push(event.unit);
  });
  assert.equal(replay.picture.welcome.name, 'Sample');
  assert.equal(replay.picture.entities.size, 2);

  for (let tick = 1; tick <= 400; tick++) replay.playTo(tick);

  assert.equal(replay.tick, 330);
  assert.equal(deaths.length, 3);
  assert.deepEqual([...replay.picture.entities.values()], [heroOf(replay)]);
  assert.deepEqual(replay.outcome, { winners: ['red'], reason: 'enough' });
  assert.equal(replay.problem, null);
});

test('two frames a second are drawn as walking, with no jump at a frame', () => {
  const replay = openRecording(SAMPLE);
  const cellsPerHalfTick = 3 / 20 / 2;
  let { drawX: x } = heroOf(replay);
  for (let moment = 0.5; moment <= 90; moment += 0.5) {
    replay.playTo(moment);
    const step = Math.abs(heroOf(replay).drawX - x);
    assert.ok(step <= cellsPerHalfTick + 1 / 16 && (step > 0 || moment > 20), `${step} cells at ${moment}`);
    x = heroOf(replay).drawX;
  }
});

test('a seek, either way, shows what playing up to there shows, and is told as one reset', () => {
  const sought = openRecording(SAMPLE);
  const heard = [];
  sought.on('event', ({ type }) => heard.push(type));
  sought.on('frame', ({ reset }) => heard.push(reset));
  for (const tick of [330, 4.5, 125, 100, 99.5, 317, 0, 37]) {
    const played = openRecording(SAMPLE);
    for (let moment = 0; moment <= tick; moment += 0.5) played.playTo(moment);
    sought.seek(tick);
    assert.deepEqual(snapshot(sought), snapshot(played), `at ${tick}`);
    assert.deepEqual(heard.splice(0), [true]);
  }
});

test('what comes before a cut or damage still plays', () => {
  const damaged = Uint8Array.from(SAMPLE);
  damaged[SAMPLE.length - 3] ^= 1;
  assert.match(openRecording(damaged.buffer).problem, /damaged at byte \d+/);

  const cut = openRecording(SAMPLE.subarray(0, SAMPLE.length - 3));
  assert.match(cut.problem, /cut short at byte \d+/);
  assert.equal(cut.outcome, null);
  assert.equal(cut.frameTicks.at(-1), 330);
});

test('what cannot be shown is refused with its cause', () => {
  const refused = (bytes, message) => assert.throws(() => openRecording(bytes), { code: 'bad-recording', message });
  refused(new Uint8Array(0), /not a Warhost recording/);
  refused(new TextEncoder().encode('name: a scenario'), /not a Warhost recording/);
  refused(Uint8Array.of(...SAMPLE.subarray(0, 7), 2), /format 2/);
  refused(SAMPLE.subarray(0, 100), /cut short at byte 8/);
  refused(SAMPLE.subarray(0, 8), /without frames/);
  assert.throws(() => openRecording(SAMPLE).seek(NaN), TypeError);
});
