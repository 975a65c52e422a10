// The bundled village, played by mouse against the AI. A spectator's client checks what the page promised.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import WebSocket from 'ws';
import { connect } from '../protocol/clients/js/src/index.js';
import { cellAt, centreOf, distance, grown, sameCell, squaresIn } from '../server/src/main/resources/web/maths.js';
import { Board, STEADY } from './board.js';
import { shows, startBrowser, until } from './browser.js';
import { startServer } from './server.js';

const SCREEN = { width: 1280, height: 800 };
const MOVE = /^Move: ([\d.]+) of ([\d.]+)/;
const PREVIEW = /Enemy \S+ \d+\/\d+: (\d+)(?:–(\d+))? damage.* · (\d+)%/;
/** The villagers fight until this many moves and as many blows have been checked, and from then on only end turns. */
const CHECKS = 8;
/** Units that are surrounded early make few moves, so the battle may end with fewer checked. */
const LEAST_CHECKS = 3;

let server, browser;
before(async () => ([server, browser] = await Promise.all([startServer(), startBrowser(SCREEN)])));
afterEach(() => browser.closePages());
after(() => Promise.all([browser?.close(), server?.stop()]));

test('village is started from the lobby and played to the end', async (t) => {
  const page = await browser.open(`${server.origin}/#key=${server.key}`, STEADY);
  await page.selectOption('#scenario', 'village');
  await page.getByText('Start battle').click();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await shows(page, '#turn', /Round 1\s+Your turn/);
  await shows(page, '#situation', /^Dusk.*Bring down/s);

  const [{ id }] = (await server.api('GET', '/api/battles')).battles;
  const { url, spectatorTicket } = await server.api('GET', `/api/battles/${id}/tickets`);
  const referee = await connect(url, spectatorTicket, { WebSocket, camera: { x: 0, y: 0, width: 64, height: 64 } });
  t.after(() => referee.close());
  const { picture } = referee;
  const game = { page, picture, board: new Board(page, picture.welcome.map), events: [], moves: 0, blows: 0 };
  referee.on('event', (event) => game.events.push(event));

  const skies = new Set();
  const checked = () => Math.min(game.moves, game.blows);
  while (!picture.ended) {
    const { round } = picture.turn;
    await game.board.skipTo('#turn', new RegExp(`Round ${round}\\s+Your turn`));
    skies.add(await page.innerText('#sky'));
    for (const unit of unitsOf(game, 'villagers')) if (checked() < CHECKS) await play(game, unit);
    if (picture.ended) break;
    await page.click('#end-turn');
    await until(() => picture.ended || picture.turn.round > round, 'the raiders have had their turn');
  }

  await game.board.skipTo('#ending-title', picture.ended.winners.includes('villagers') ? /^Victory/ : /^Defeat/);
  assert.ok(await page.isVisible('#ending'));
  assert.notEqual(picture.ended.reason, 'time-limit');
  assert.ok(checked() >= LEAST_CHECKS, `${game.moves} moves and ${game.blows} blows were checked`);
  assert.match([...skies].join(), /Night/);
  t.diagnostic(`${picture.ended.winners} won in round ${picture.turn.round}: ${game.moves} moves, ${game.blows} blows`);
});

const unitsOf = ({ picture }, team) => [...picture.entities.values()].filter((unit) => unit.team === team);

const isInPlay = ({ picture }, unit) => !picture.ended && picture.entities.has(unit.id);

/** The spectator hears of an order first. The page has caught up when it shows the points that are left. */
async function catchUp(game, unit) {
  if (game.picture.ended) return;
  if (!isInPlay(game, unit)) return game.page.locator('#commands').waitFor({ state: 'hidden' });
  const moves = Number(unit.moves.toFixed(1));
  await game.board.skipTo('#figures', new RegExp(`Actions ${unit.actions}\\s+Moves ${moves}(\\s|$)`));
}

/** Strikes if it can, and else closes in and tries again. */
async function play(game, unit) {
  const [weapon] = game.picture.kinds.get(unit.kind).abilities;
  if (!weapon || !isInPlay(game, unit)) return;
  await game.board.select(unit);
  if (await strike(game, unit, weapon)) return;
  await approach(game, unit, weapon);
  if (isInPlay(game, unit)) await strike(game, unit, weapon);
}

/** The blow must be one that the tip allowed. */
async function strike(game, unit, { range, minRange }) {
  const inRange = (enemy) => distance(unit, enemy) >= minRange && distance(unit, enemy) <= range;
  for (const enemy of unitsOf(game, 'raiders')
    .filter(inRange)
    .sort((a, b) => a.health - b.health)) {
    // An enemy that the dark hides is only a cell to move to.
    const tip = await game.board.hover(enemy, /damage|^Move|^Out of reach/);
    if (!PREVIEW.test(tip) || /Out of range|No line of sight|Not |cannot/.test(tip)) continue;
    const [, least, most = least, chance] = PREVIEW.exec(tip);
    game.events.length = 0;
    await game.board.click(enemy);
    const isOutcome = ({ type, source, target }) => /hit|miss/.test(type) && source === unit.id && target === enemy.id;
    const { type, damage } = await until(() => game.events.find(isOutcome), `the ${unit.kind} strikes: ${tip}`);
    assert.ok(type === 'miss' ? chance < 100 : damage >= least && damage <= most, `${type} ${damage} after ${tip}`);
    game.blows++;
    await catchUp(game, unit);
    return true;
  }
  return false;
}

/** The move must end on the cell that was clicked, and cost what the tip said. */
async function approach(game, unit, { range }) {
  const { entities, terrain, welcome } = game.picture;
  const enemies = unitsOf(game, 'raiders');
  const misfit = (place) => Math.min(...enemies.map((enemy) => Math.abs(distance(place, enemy) - 0.7 * range)));
  const isFree = (place) =>
    welcome.map.grounds[terrain[Math.floor(place.y) * welcome.map.width + Math.floor(place.x)]]?.walkable &&
    place.x > 0 &&
    place.x < welcome.map.width &&
    ![...entities.values()].some((other) => sameCell(other, place));
  const places = squaresIn(grown(cellAt(unit), Math.floor(unit.moves)), 1)
    .map((corner) => centreOf(cellAt(corner)))
    .filter((place) => isFree(place) && distance(place, unit) <= unit.moves && misfit(place) < misfit(unit))
    .sort((a, b) => misfit(a) - misfit(b));
  for (const place of places) {
    const tip = await game.board.hover(place, /^Move|^Out of reach/);
    if (!MOVE.test(tip) || tip.includes('harmful')) continue;
    const [, cost, points] = MOVE.exec(tip);
    game.events.length = 0;
    await game.board.click(place);
    await until(() => game.events.some((event) => event.type === 'moved'), `the ${unit.kind} moves: ${tip}`);
    assert.ok(sameCell(unit, place) && Math.abs(points - cost - unit.moves) <= 0.11, `${unit.moves} left after ${tip}`);
    game.moves++;
    return catchUp(game, unit);
  }
}
