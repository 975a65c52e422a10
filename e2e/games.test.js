// The tutorial and the game in data alone, run as their pages say.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { copyFile, mkdir, mkdtemp, readdir, readFile, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { JAR, JAVA, ROOT, startServer } from './server.js';

const TUTORIAL = join(ROOT, 'examples/tutorial');
const run = promisify(execFile);

/** Plays a scenario of `examples/` to its end with no player, and gives the report. */
async function simulate(file) {
  const args = ['simulate', join(ROOT, 'examples', file), '--ticks', '6000', '--seed', '1', '--json'];
  const report = JSON.parse((await run(JAVA, ['-jar', JAR, ...args])).stdout);
  assert.notEqual(report.winners ?? null, null, `${file} has not ended`);
  for (const [name, count] of Object.entries(report.counters)) {
    if (name.startsWith('dropped')) assert.equal(count, 0, name);
  }
  return report;
}

test('the tutorial shows each of its files as it is', async () => {
  const page = await readFile(join(ROOT, 'docs/your-own-game.md'), 'utf8');
  const shown = [...page.matchAll(/```(?:yaml|js)\n(.*?)```/gs)].map(([, text]) => text);
  const files = await Promise.all((await readdir(TUTORIAL)).map((name) => readFile(join(TUTORIAL, name), 'utf8')));
  assert.deepEqual(shown.sort(), files.sort());
});

for (const file of ['duel.yaml', 'magic.yaml', 'graveyard.yaml']) {
  test(`in the tutorial's ${file}, the undead beat heroes who do nothing`, async () => {
    const { winners } = await simulate(`tutorial/${file}`);
    assert.deepEqual(winners, ['undead']);
  });
}

test("the tutorial's graveyard is fought out in real time too", async () => {
  const { counters } = await simulate('tutorial/live.yaml');
  for (const name of ['deaths', 'triggersFired', 'cellSpreads', 'unitSteps']) assert.ok(counters[name] > 0, name);
});

test("the tutorial's script creates a battle, adds a witch and plays to the end", async (t) => {
  const server = await startServer({ args: ['--no-demo', '--content', TUTORIAL] });
  t.after(() => server.stop());
  const project = await mkdtemp(join(tmpdir(), 'warhost-tutorial-'));
  t.after(() => rm(project, { recursive: true, force: true }));
  await mkdir(join(project, 'node_modules'));
  await symlink(join(ROOT, 'protocol/clients/js'), join(project, 'node_modules/warhost-client'));
  await symlink(join(ROOT, 'node_modules/ws'), join(project, 'node_modules/ws'));
  await copyFile(join(TUTORIAL, 'play.mjs'), join(project, 'play.mjs'));

  const env = { ...process.env, WARHOST_URL: server.origin, WARHOST_API_KEY: server.key };
  const { stdout } = await run(process.execPath, ['play.mjs'], { cwd: project, env, timeout: 120_000 });

  const { battles } = await server.api('GET', '/api/battles');
  const { state, outcome } = await server.api('GET', `/api/battles/${battles[0].id}`);
  assert.equal(state, 'finished');
  assert.match(stdout, /^spark on ghoul: 6 to 8$/m);
  assert.ok(stdout.endsWith(`won by ${outcome.winners}\n`), stdout);
});

test("Outbreak's siege brings waves, corruption and an end", async () => {
  const { counters } = await simulate('outbreak/depot.yaml');
  assert.ok(counters.deaths > 57, 'more die than were placed');
  for (const name of ['triggersFired', 'cellSpreads', 'raindrops', 'auraChecks']) assert.ok(counters[name] > 0, name);
});

test("Outbreak's raid is not won by a squad that does nothing", async () => {
  const { winners } = await simulate('outbreak/pharmacy.yaml');
  assert.ok(!winners.includes('squad'));
});
