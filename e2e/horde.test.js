// The bundled horde in three pages: two players march into the city, and a spectator watches it wake.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import WebSocket from 'ws';
import { connect } from '../protocol/clients/js/src/index.js';
import { lookAt, shows, startBrowser, until } from './browser.js';
import { startServer } from './server.js';

const SCREEN = { width: 900, height: 600 };
const MIDDLE = [SCREEN.width / 2, SCREEN.height / 2];
const GATEHOUSE = { x: 29.5, y: 98 };
const AVENUE = { x: 52, y: 98 };

let server, browser;
before(async () => ([server, browser] = await Promise.all([startServer(), startBrowser(SCREEN)])));
afterEach(() => browser.closePages());
after(() => Promise.all([browser?.close(), server?.stop()]));

test('two seats fight their way into the horde, and a spectator sees it wake', async (t) => {
  const battle = await server.createBattle({ scenario: 'horde', seed: 1 });
  const camera = { x: 0, y: 70, width: 90, height: 60 };
  const referee = await connect(battle.url, battle.spectatorTicket, { WebSocket, camera });
  t.after(() => referee.close());
  const { entities, props, welcome } = referee.picture;
  const open = (ticket) => browser.open(`${server.origin}/#ticket=${ticket}`);
  const [spectator, ...players] = await Promise.all([
    open(battle.spectatorTicket),
    ...battle.seats.map(({ ticket }) => open(ticket)),
  ]);
  assert.equal(players.length, 2);

  await shows(spectator, '#situation', /north bell/);
  await spectator.keyboard.press('p');
  const census = async () => {
    const [, ...figures] = await shows(
      spectator,
      '#counts',
      /Units\s+([\d,]+)\s+Awake\s+([\d,]+)\s+Dormant\s+([\d,]+)/,
    );
    const [units, awake, dormant] = figures.map((figure) => Number(figure.replaceAll(',', '')));
    assert.equal(awake + dormant, units);
    return { awake, dormant };
  };
  const atRest = await census();
  assert.ok(atRest.dormant > 2000 && atRest.awake < 100, JSON.stringify(atRest));

  for (const page of players) {
    await shows(page, '#situation', /Hold “north bell”, “south bell”/);
    await page.mouse.move(180, 130);
    await page.mouse.down();
    await page.mouse.move(SCREEN.width - 10, SCREEN.height - 150, { steps: 2 });
    await page.mouse.up();
    await page.locator('#commands').waitFor();
  }
  const send = async (page, place) => {
    await lookAt(page, welcome.map, place);
    await page.keyboard.press('a');
    await page.mouse.click(...MIDDLE);
  };

  // The gate is shut until somebody walks up to it.
  const gates = [...props.values()].filter(({ kind }) => kind === 'gate');
  assert.ok(gates.length > 0 && gates.every(({ open }) => !open));
  await send(players[0], AVENUE);
  await shows(players[0], '#refusal', /No path leads there/);
  await send(players[1], GATEHOUSE);
  await until(() => gates.every(({ open }) => open), 'the gate opens');

  const strikers = new Set();
  referee.on('event', ({ type, source }) => type === 'hit' && strikers.add(entities.get(source)?.team));
  for (const page of players) await send(page, AVENUE);
  await until(() => strikers.has('blue') && strikers.has('yellow'), 'both companies fight');
  await until(async () => {
    const { awake, dormant } = await census();
    return awake > atRest.awake + 15 && dormant < atRest.dormant - 15;
  }, 'the streets wake');

  await players[0].keyboard.press('p');
  await shows(players[0], '#counts', /With squads\s+\d+ bodies in \d+ units/);
  assert.doesNotMatch(await players[0].innerText('#perf'), /Awake|Dormant/);
});
