// The tactics rules in the browser client, in both pacings, on scenarios small enough to know every figure.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { Board, STEADY } from './board.js';
import { lookAt, shows, startBrowser } from './browser.js';
import { startServer } from './server.js';

const SCREEN = { width: 1280, height: 800 };
const MAP = { width: 32, height: 20 };
const MARKUP = '<img src=x>';

const RULES = {
  include: 'standard',
  map: MAP,
  statuses: { dazed: { duration: '3 rounds', harmful: true } },
  abilities: { dart: { range: 6, cooldown: '2 rounds', effects: [{ damage: 10 }, { status: 'dazed' }] } },
  kinds: {
    scout: { health: 30, moves: 4, initiative: 9, brain: 'none', abilities: ['dart'] },
    wagon: { moves: 3, initiative: 5, brain: 'none', carries: 2 },
    ogre: { health: 20, initiative: 1, brain: 'none' },
  },
};

let server, browser;
before(async () => ([server, browser] = await Promise.all([startServer(), startBrowser(SCREEN)])));
afterEach(() => browser.closePages());
after(() => Promise.all([browser?.close(), server?.stop()]));

const open = (ticket) => browser.open(`${server.origin}/#ticket=${ticket}`, STEADY);
const cell = (x, y) => ({ x: x + 0.5, y: y + 0.5 });
const placed = (kind, { x, y }, more) => ({ kind, at: [x, y], ...more });

test('deployment, the clock, move range, previews, cooldowns, a carrier and a late join', async () => {
  const [scout, wagon, ogre] = [cell(13, 10), cell(12, 9), cell(19, 10)];
  const battle = await server.createBattle({
    ...RULES,
    pacing: 'turns',
    turns: { clock: '10m' },
    zones: { camp: [11, 8, 3, 5] },
    goals: [{ leader: 'Grom' }],
    teams: [
      { name: 'red', deployment: 'camp', units: [placed('scout', cell(11, 11)), placed('wagon', wagon)] },
      { name: 'blue', seats: [], units: [placed('ogre', ogre, { ref: 'Grom' })] },
    ],
  });
  const page = await open(battle.seats[0].ticket);
  const board = new Board(page, MAP);
  await shows(page, '#turn', /Deploy your units.*Ready/s);
  await shows(page, '#objectives', /Bring down Grom/);
  assert.doesNotMatch(await board.hover(ogre), /ogre/);
  await board.click(cell(15, 10));
  await shows(page, '#refusal', /\w/);
  await board.click(scout);
  await board.hover(scout, /Your scout/);
  await page.click('#end-turn');
  await shows(page, '#turn', /Round 1\s+(10|9):\d\d\s+Your turn/);

  await board.hover(cell(17, 10), /^Move: 4 of 4/);
  await board.hover(cell(18, 10), /^Out of reach/);
  const tints = async () => [await board.blueness(cell(16, 10)), await board.blueness(cell(19, 12))];
  const tinted = await tints();
  await page.keyboard.press('Escape');
  const bare = await tints();
  assert.ok(tinted[0] > bare[0] + 20 && Math.abs(tinted[1] - bare[1]) < 10, `from ${bare} to ${tinted}`);

  await board.select({ ...scout, kind: 'scout' });
  await board.hover(ogre, /Enemy ogre 20\/20: 10 damage, dazed · 100%/);
  await board.click(ogre);
  await board.hover(ogre, /Not .*ogre 10\/20: 10 damage.*lethal.*dazed \(3 rounds\)/s);

  await page.reload();
  await shows(page, '#commands', /scout.*Actions 0\s+Moves 4.*dart.*in 2 rounds/s);
  await page.keyboard.press('e');
  await board.skipTo('#turn', /Round 2.*Your turn/s);
  await board.click(wagon, 'right');
  await shows(page, '#actions', /Come out/);
  await board.select({ ...wagon, kind: 'wagon' });
  await board.click(cell(15, 9));
  await board.hover(cell(15, 9), /Your wagon/);
  await page.keyboard.press('e');
  await board.skipTo('#turn', /Round 3.*Your turn/s);
  await board.click(cell(16, 9));
  await board.hover(cell(16, 9), /Your scout/);
  await page.keyboard.press('e');
  await board.skipTo('#turn', /Round 4.*Your turn/s);
  await board.click(ogre);
  await shows(page, '#ending', /Victory.*A leader fell/s);
});

test('two pages take turns by initiative, one without a mouse, and signal to each other', async () => {
  const battle = await server.createBattle({
    ...RULES,
    pacing: 'turns',
    turns: { order: 'initiative' },
    teams: [
      { name: 'red', units: [placed('scout', cell(13, 10))] },
      { name: 'blue', units: [placed('ogre', cell(18, 10))] },
    ],
  });
  const [red, blue] = await Promise.all(battle.seats.map(({ ticket }) => open(ticket)));
  await shows(red, '#turn-title', /Your turn: scout/);
  await shows(blue, '#turn-title', /Turn of red: scout/);
  assert.ok(await blue.isDisabled('#end-turn'));

  for (const key of ['ArrowRight', 'ArrowRight']) await red.keyboard.press(key);
  await shows(red, '#tip', /Move: 2 of 4/);
  await red.keyboard.press('Enter');
  await new Board(blue, MAP).hover(cell(15, 10), /Enemy scout/);
  await red.keyboard.press('e');
  await shows(blue, '#turn-title', /Your turn: ogre/);

  await red.keyboard.press('q');
  await shows(red, '#signals', /red to team: ping/);
  await red.keyboard.press('t');
  await red.getByLabel('To all').check();
  await red.fill('#chat-text', MARKUP);
  await red.keyboard.press('Enter');
  await shows(blue, '#signals', /^red to all: <img src=x>$/);
});

test('real time has the sky, previews, statuses and the battlefield’s figures', async () => {
  const ogre = cell(18, 10);
  const battle = await server.createBattle({
    ...RULES,
    day: 'night',
    map: {
      ...MAP,
      props: [placed('lamp', cell(16, 9)), placed('lamp', cell(16, 12), { lit: false })],
      cellEffects: [{ kind: 'mud', area: [10, 6, 3, 1] }],
    },
    teams: [
      { name: 'red', units: [placed('scout', cell(14, 10))] },
      { name: 'blue', seats: [], units: [placed('ogre', ogre)] },
    ],
  });
  const page = await open(battle.seats[0].ticket);
  await shows(page, '#sky', /^Night, clear · sight \d+%/);
  await page.mouse.move(300, 200);
  await page.mouse.down();
  await page.mouse.move(SCREEN.width - 100, SCREEN.height - 200, { steps: 2 });
  await page.mouse.up();
  await shows(page, '#selected', /scout/);
  await lookAt(page, MAP, ogre);
  await page.mouse.move(SCREEN.width / 2, SCREEN.height / 2 - 12);
  await shows(page, '#tip', /Enemy ogre 20\/20: 10 damage, dazed · 100%/);
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await shows(page, '#tip', /ogre 10\/20.*dazed \(\d+ s\)/s);
  await page.keyboard.press('s');

  const spectator = await open(battle.spectatorTicket);
  await shows(spectator, '#players', /Watching/);
  await spectator.keyboard.press('p');
  await shows(spectator, '#counts', /Lights on\s+1 of 2\s+Cell effects\s+3\s+Burning cells\s+0\s+Puddles\s+0/);
});
