// The browser client in Chromium, against a copy of the jar alone in a folder. Pages are driven by mouse and keys only.
import assert from 'node:assert/strict';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { connect } from '../protocol/clients/js/src/index.js';
import { lookAt, shows, startBrowser, until } from './browser.js';
import { startProxy } from './proxy.js';
import { JAR, startServer } from './server.js';

const SCREEN = { width: 1000, height: 640 };
const MIDDLE = [SCREEN.width / 2, SCREEN.height / 2];
const HOSTILE = '<img src=x onerror=alert(1)>';

const DUEL = {
  name: 'Duel',
  waitForPlayers: true,
  map: { width: 64, height: 48 },
  abilities: {
    strike: { cooldown: '500ms', effects: [{ damage: 30 }] },
    bomb: { range: 20, shape: 'circle', radius: 3, automatic: false, effects: [{ damage: 10 }] },
  },
  kinds: {
    soldier: { speed: 8, brain: 'none', abilities: ['strike'] },
    sapper: { speed: 8, brain: 'none', abilities: ['bomb'] },
  },
  teams: [
    { name: 'red', units: [{ kind: 'soldier', count: 3, area: [23, 23, 2, 2] }] },
    { name: 'blue', units: [{ kind: 'sapper', at: [44, 24] }] },
  ],
};

let folder, server, browser;

before(async () => {
  folder = await mkdtemp(join(tmpdir(), 'warhost-jar-'));
  await copyFile(JAR, join(folder, 'warhost.jar'));
  const content = await mkdtemp(join(folder, 'content-'));
  await writeFile(join(content, 'duel.json'), JSON.stringify(DUEL));
  await writeFile(join(content, 'faulty.yaml'), 'mapp: {}');
  server = await startServer({ jar: join(folder, 'warhost.jar'), args: ['--content', content], generateKey: true });
  browser = await startBrowser(SCREEN);
});

afterEach(() => browser.closePages());

after(async () => {
  await browser?.close();
  await server?.stop();
  await rm(folder, { recursive: true });
});

test('the printed link plays a live battle, with the lobby one click away', async () => {
  const page = await browser.open(server.link, { deviceScaleFactor: 1.5 });
  await shows(page, '#players', /red \(you\)/);
  const time = await page.innerText('#clock');
  await until(async () => (await page.innerText('#clock')) !== time, 'the clock runs');
  assert.ok(!page.url().includes(server.key));
  assert.equal(await page.locator('#field').evaluate((canvas) => canvas.width), 1.5 * SCREEN.width);

  await page.keyboard.press('p');
  await shows(page, '#rates', /^[\d.]+\s+ticks\/s achieved$/);
  await shows(page, '#perf-note', /leak through the fog/);
  assert.doesNotMatch(await page.innerText('#perf'), /Thinks|phase|\d of \d/i);

  await page.getByRole('link', { name: 'Lobby', exact: true }).click();
  await shows(page, '#battles', /Skirmish at the ford/);
});

test('the lobby asks for the key, starts a battle, gives invites and ends it', async () => {
  const page = await browser.open(server.origin, { permissions: ['clipboard-read', 'clipboard-write'] });
  for (const key of ['wrong', server.key]) {
    await page.fill('#key', key);
    await page.keyboard.press('Enter');
    if (key === 'wrong') await shows(page, '#lobby-error', /not this server’s key/);
  }
  for (const scenario of ['faulty', 'duel']) {
    await page.selectOption('#scenario', scenario);
    await page.getByText('Start battle').click();
    if (scenario === 'faulty') await shows(page, '#lobby-error', /unknown key "mapp"/);
  }

  const card = page.locator('.card', { has: page.locator('h3', { hasText: 'Duel' }) });
  const clipboard = await page.evaluateHandle(() => navigator.clipboard);
  const invites = [];
  for (const side of ['red', 'blue']) {
    const row = card.locator('li', { hasText: side });
    await row.getByText('Copy invite').click();
    await row.getByText('Copied').waitFor();
    invites.push(await clipboard.evaluate((real) => real.readText()));
    // The second is copied as on plain HTTP.
    await page.evaluate(() => delete Navigator.prototype.clipboard);
  }
  for (const invite of invites) assert.match(invite, new RegExp(`^${server.origin}/#ticket=[\\w.-]+$`));
  const guest = await browser.open(invites[1]);
  await shows(guest, '#players', /blue \(you\)/);

  page.once('dialog', (dialog) => dialog.accept());
  await card.getByText('End', { exact: true }).click();
  await shows(guest, '#ending', /Battle ended.*The host ended the battle/s);
  await until(() => card.getByRole('button', { name: 'Watch' }).isDisabled(), 'the battle cannot be watched');
  assert.ok(await card.getByText('Play or invite').isDisabled());
  assert.deepEqual(await card.getByRole('link').allInnerTexts(), ['Replay']);
  // Chromium itself logs the two refusals.
  assert.deepEqual(
    browser.errors.splice(0).map((text) => /status of (\d+)/.exec(text)?.[1] ?? text),
    ['401', '400'],
  );
});

test('the lobby makes the demo wait, and its controls fit small windows', async () => {
  const page = await browser.open(`${server.origin}/#key=${server.key}`);
  await page.selectOption('#scenario', 'skirmish');
  await page.getByLabel('Wait for players').check();
  await page.getByText('Start battle').click();
  await page.getByRole('link', { name: 'Play', exact: true }).first().click();
  await shows(page, '#waiting-seats', /blue\s+not here/);

  await page.keyboard.press('?');
  for (const size of [
    { width: 1024, height: 560 },
    { width: 390, height: 700 },
  ]) {
    await page.setViewportSize(size);
    const [resign, side, map] = await Promise.all(
      ['#resign', '#left-side', '#map-corner'].map((id) => page.locator(id).boundingBox()),
    );
    assert.ok(resign.x + resign.width <= size.width);
    assert.ok(side.y + side.height <= map.y);
  }
});

test('a bad ticket is not offered another try', async () => {
  const page = await browser.open(`${server.origin}/#ticket=nonsense`);
  await shows(page, '#ending', /Cannot join/);
  assert.ok(await page.locator('#rejoin').isHidden());
});

test('two pages play each other to the end, through a dropped connection', async (t) => {
  const battle = await server.createBattle({ scenario: 'duel' });
  const referee = await connect(battle.url, battle.spectatorTicket, { WebSocket });
  const proxy = await startProxy(Number(new URL(server.origin).port));
  t.after(() => [referee, proxy].forEach((each) => each.close()));
  const unitsOf = (team) => [...referee.picture.entities.values()].filter((unit) => unit.team === team);
  const red = await browser.open(`${proxy.origin}/#ticket=${battle.seats[0].ticket}`);
  const blue = await browser.open(`${server.origin}/#ticket=${battle.seats[1].ticket}`);

  await red.click('#ready');
  await shows(blue, '#waiting-seats', /red\s+ready\s+blue \(you\)\s+not ready/);
  await selectAll(red, /soldier × 3/);
  await red.mouse.click(900, 100, { button: 'right' });
  await shows(red, '#refusal', /\w/);
  await blue.click('#ready');
  await red.keyboard.press('p');
  await shows(red, '#counts', /Entities in view\s+3\s/);

  proxy.cut();
  await shows(red, '#connection', /Reconnecting/);
  await selectAll(blue, /^sapper$/);
  await lookAt(blue, DUEL.map, { x: 31, y: 24 });
  await blue.mouse.click(...MIDDLE, { button: 'right' });
  await until(() => Math.abs(unitsOf('blue')[0].x - 31) < 1, 'the sapper walks out of the fog');
  await lookAt(blue, DUEL.map, { x: 24, y: 24 });
  await blue.getByRole('button', { name: 'bomb' }).click();
  await blue.mouse.click(...MIDDLE);
  await until(() => unitsOf('red').every(({ health }) => health === 90), 'the bomb lands');

  proxy.mend();
  await red.locator('#connection').waitFor({ state: 'hidden' });
  await shows(red, '#counts', /Entities in view\s+4\s/);
  await lookAt(red, DUEL.map, unitsOf('blue')[0]);
  await red.mouse.click(MIDDLE[0], MIDDLE[1] - 12, { button: 'right' });
  await shows(red, '#ending', /Victory\s+red won/);
  await shows(blue, '#ending', /Defeat\s+red won/);
});

test('names stay text; a page says when its seat is taken; a player resigns', async () => {
  const battle = await server.createBattle({
    name: HOSTILE,
    map: DUEL.map,
    abilities: { [HOSTILE]: DUEL.abilities.strike },
    kinds: { [HOSTILE]: { brain: 'none', abilities: [HOSTILE] } },
    teams: ['red', HOSTILE].map((name, i) => ({ name, units: [{ kind: HOSTILE, at: [20 + 20 * i, 24] }] })),
  });
  const literally = /<img src=x onerror=alert\(1\)>/;
  const first = await browser.open(`${server.origin}/#ticket=${battle.seats[0].ticket}`);
  await selectAll(first, literally);
  for (const place of ['#battle-name', '#players', '#actions']) await shows(first, place, literally);

  const second = await browser.open(`${server.origin}/#key=${server.key}`);
  const card = second.locator('.card', { hasText: battle.id });
  await card.getByText('Play or invite').click();
  await shows(second, '#battles .seats', literally);
  assert.equal(await second.locator('img').count(), 0);
  await card.getByRole('link', { name: 'Play', exact: true }).first().click();
  await shows(first, '#ending', /Seat taken/);
  second.once('dialog', (dialog) => dialog.accept());
  await second.click('#resign');
  await shows(second, '#ending', literally);
  for (const page of [first, second]) assert.equal(await page.locator('img').count(), 0);
});

test('a spectator of 10,000 units gets the server’s figures, one draw for each entity, and a far zoom', async () => {
  const map = { width: 512, height: 512 };
  const battle = await server.createBattle({
    map,
    victory: 'none',
    kinds: { walker: { brain: 'wander' } },
    teams: [{ name: 'red', units: [{ kind: 'walker', count: 10_000, area: [0, 0, 512, 512] }] }],
  });
  const page = await browser.open(`${server.origin}/#ticket=${battle.spectatorTicket}`);
  const sent = [];
  const views = [];
  const traffic = await page.context().newCDPSession(page);
  const json = ({ response }) => (response.opcode === 1 ? [JSON.parse(response.payloadData)] : []);
  traffic.on('Network.webSocketFrameSent', (frame) => sent.push(...json(frame)));
  traffic.on('Network.webSocketFrameReceived', (frame) =>
    views.push(...json(frame).filter(({ type }) => type === 'view')),
  );
  await traffic.send('Network.enable');
  await page.reload();
  await shows(page, '#players', /Watching/);

  await page.keyboard.press('p');
  await shows(page, '#rates', /achieved\s+[\d,]+\s+possible\s+[\d,]+\s+10 s average/);
  await shows(page, '#phases', /movement\s+[\d.]+ ms.*whole tick\s+[\d.]+ of 50 ms/s);
  await shows(page, '#counts', /Thinks a second\s+[1-9].*in view\s+[1-9][\d,]* of 10,000\s+Bytes a second\s+[1-9]/s);
  await shows(page, '#counts', /Frames a second\s+[1-9].*Draws a frame\s+([1-9]\d+) for \1 on screen/s);
  const [, painted] = await shows(page, '#counts', /([1-9]\d*) painted, \d+ kept, 0 due/);
  await sleep(1000);
  const [, draws, entities] = await shows(page, '#counts', /(\d+) for (\d+) on screen/);
  assert.equal(draws, entities);
  assert.match(await page.innerText('#counts'), new RegExp(`\\b${painted} painted`));

  const viewsBefore = views.length;
  await page.keyboard.press('c');
  await until(() => views.length > viewsBefore, 'the server reports the new camera');
  const { width, height } = views.at(-1).chunks;
  await shows(page, '#cull-legend', new RegExp(`${width / 16} × ${height / 16} chunks \\(${width} × ${height} cells`));

  await page.keyboard.press('c');
  await page.mouse.move(...MIDDLE);
  await page.mouse.wheel(0, 3000);
  await shows(page, '#hint', /Overview/);
  await until(() => views.at(-1).camera.width === 128, 'the camera is at the limit');
  const cameras = sent.filter(({ type }) => type === 'camera');
  assert.equal(Math.max(...cameras.flatMap((camera) => [camera.width, camera.height])), 128);
  await server.api('DELETE', `/api/battles/${battle.id}`);
});

async function selectAll(page, summary) {
  await shows(page, '#players', /\(you\)/);
  await page.mouse.move(30, 70);
  await page.mouse.down();
  await page.mouse.move(SCREEN.width - 30, SCREEN.height - 30, { steps: 2 });
  await page.mouse.up();
  await shows(page, '#selected', summary);
}
