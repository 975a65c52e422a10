// Recordings in Chromium. Pages are driven by mouse and keys only.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { shows, startBrowser } from './browser.js';
import { JAR, JAVA, ROOT, startServer } from './server.js';

const SAMPLE = join(ROOT, 'server/src/test/resources/recordings/format-1.recording');

let folder, server, browser;

before(async () => {
  folder = await mkdtemp(join(tmpdir(), 'warhost-replay-'));
  [server, browser] = await Promise.all([startServer(), startBrowser({ width: 900, height: 560 })]);
});

afterEach(() => browser.closePages());

after(async () => {
  await browser?.close();
  await server?.stop();
  await rm(folder, { recursive: true });
});

/** Clicks the seek bar at a share of its length. */
async function seek(page, share) {
  const { width, height } = await page.locator('#seek').boundingBox();
  await page.locator('#seek').click({ position: { x: 2 + share * (width - 4), y: height / 2 } });
}

test('a file of format 1 plays with no key, with pause, seek and speed', async () => {
  const page = await browser.open(server.origin);
  await page.getByRole('link', { name: 'Open a recording' }).click();
  await page.waitForSelector('#picker:visible');
  await page.setInputFiles('#recording-file', join(ROOT, 'pom.xml'));
  await shows(page, '#picker-note', /not a Warhost recording/);
  await page.setInputFiles('#recording-file', SAMPLE);
  await shows(page, '#battle-name', /Sample/);
  await shows(page, '#position', /^0:0[1-9] \/ 0:16$/);

  await page.getByRole('button', { name: 'Pause' }).click();
  await shows(page, '#play', /Play/);
  const paused = await page.inputValue('#seek');
  await sleep(400);
  assert.equal(await page.inputValue('#seek'), paused);

  await seek(page, 1);
  await shows(page, '#hint', /red won/);
  await shows(page, '#players', /red 1\s+blue 0/);
  await shows(page, '#sky', /night/i);
  await page.keyboard.press(',');
  await shows(page, '#position', /^0:11 /);
  await seek(page, 0);
  await shows(page, '#players', /red 1\s+blue 1/);

  await page.selectOption('#speed', '16');
  await page.getByRole('button', { name: 'Play' }).click();
  // At the usual speed it would take 16 seconds.
  await page.getByRole('button', { name: 'Again' }).waitFor({ timeout: 12_000 });
  await shows(page, '#position', /^0:16 /);
});

test('turn play goes from action to action, and can be wound back', async () => {
  const file = join(folder, 'village.recording');
  execFileSync(JAVA, ['-jar', JAR, 'simulate', 'village', '--ticks', '5000', '--seed', '1', '--record', file]);
  const page = await browser.open(`${server.origin}/#recording`);
  await page.setInputFiles('#recording-file', file);
  await shows(page, '#position', /^[1-9]\d* \/ \d+$/);
  await page.getByRole('button', { name: 'Pause' }).click();

  await seek(page, 0.9);
  const [, late] = await shows(page, '#round', /Round ([2-9]|\d\d)/);
  await seek(page, 0.3);
  await shows(page, '#round', new RegExp(`Round (?!${late}$)\\d+$`));
  await seek(page, 1);
  await shows(page, '#hint', / won\./);
});

test('the lobby replays and saves a battle that the server hosts', async () => {
  const { id } = await server.api('POST', '/api/battles', { scenario: 'skirmish' });
  const page = await browser.open(`${server.origin}/#key=${server.key}`);
  await shows(page, '#battles', /Skirmish/);
  await server.api('DELETE', `/api/battles/${id}`);

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save' }).click();
  const saved = await saving;
  assert.equal(saved.suggestedFilename(), `${id}.recording`);
  assert.match(execFileSync(JAVA, ['-jar', JAR, 'replay', 'verify', await saved.path()]).toString(), /verified/);

  await page.getByRole('link', { name: 'Replay' }).click();
  await shows(page, '#battle-name', /Skirmish/);
  await shows(page, '#players', /red \d+\s+blue \d+/);
});
