import { byId, element, refill, say, teamLabel } from '../dom.js';
import { showSituation } from '../hud/situation.js';
import { tipLines } from '../hud/tip-lines.js';
import { showTip } from '../hud/tip.js';
import { TurnPanel } from '../hud/turn-panel.js';
import { Camera } from '../play/camera.js';
import { Commander } from '../play/commander.js';
import { pick } from '../play/intent.js';
import { Keyboard } from '../play/keyboard.js';
import { frameOpening } from '../play/opening.js';
import { screenOf, wirePage } from '../play/page.js';
import { Pointer, steerByMinimap } from '../play/pointer.js';
import { choreograph } from '../scene/choreography.js';
import { Minimap } from '../scene/minimap.js';
import { Scene } from '../scene/scene.js';
import { Survey } from '../scene/survey.js';
import { inTurns } from '../show.js';
import { Playback } from '../turns/playback.js';
import { Armies } from '../units/armies.js';
import { clock, outcome, sentence, whole } from '../wording.js';
import { census } from './census.js';
import { ByFrames, ByTicks } from './timeline.js';
import { Transport } from './transport.js';

/** @import { Overview, Replay } from 'warhost-client' */
/** @import { Show } from '../show.js' */

/** Any wider, armies are drawn as shields, as they are in a live battle. */
const MAX_CAMERA_CELLS = 128;
const CENSUS_MS = 250;
const NO_ADVICE = { intent: null };

/** As a spectator has no units, the hand can only point and pan, and none of these is ever answered. */
const refuse = () => Promise.reject(new Error('a recording takes no orders'));
const NO_SERVER = { order: refuse, endTurn: refuse, ping() {}, ordered() {}, refused() {}, diverted() {}, called() {} };

/** @param {Replay} replay */
export function watch(replay) {
  const playback = inTurns(replay.picture) ? new Playback(replay) : null;
  /** @type {Show} */
  const show = playback ?? replay;
  const { picture } = show;
  const field = /** @type {HTMLCanvasElement} */ (byId('field'));
  const corner = /** @type {HTMLCanvasElement} */ (byId('minimap'));

  const armies = new Armies(picture);
  const camera = new Camera(picture.welcome.map, MAX_CAMERA_CELLS, screenOf(field));
  frameOpening(camera, picture, armies);
  const scene = new Scene(field, show, camera, armies);
  const minimap = new Minimap(corner, show, scene);
  const commander = new Commander(NO_SERVER, show, armies, NO_SERVER);
  const turnPanel = new TurnPanel(show, commander, scene);
  const pointer = new Pointer(field, camera, commander, NO_SERVER, true);
  const keyboard = new Keyboard({ camera, commander, pointer, signals: NO_SERVER, playback: null }, false);
  const timeline = playback ? new ByFrames(replay, playback) : new ByTicks(replay);
  const transport = new Transport(timeline);

  steerByMinimap(corner, minimap, camera, commander);
  choreograph(show, scene);
  wirePage(playback !== null);
  addEventListener('resize', () => camera.resize(screenOf(field)));
  playback?.on('event', (event) => (event.type === 'moved' || event.type === 'ability') && camera.reveal(event));
  document.title = `${picture.welcome.name} · Warhost`;
  say('battle-name', picture.welcome.name);
  if (replay.problem) say('refusal', sentence(`${replay.problem}, so it ends early`));

  let countedAtMs = -Infinity;
  requestAnimationFrame(function frame(nowMs) {
    try {
      transport.update(nowMs);
    } catch (error) {
      transport.pause();
      say('refusal', sentence(/** @type {Error} */ (error).message));
    }
    if (nowMs - countedAtMs >= CENSUS_MS) {
      countedAtMs = nowMs;
      const overview = census(picture);
      scene.survey = new Survey(overview, armies);
      showArmies(overview, picture.welcome.teams, armies);
      showSituation(picture);
    }
    keyboard.steer(nowMs);
    const cursor = camera.far ? null : pointer.place;
    const hovered = cursor ? pick(picture, cursor) : undefined;
    const guides = { ...NO_ADVICE, cursor, aimed: null };
    scene.draw(nowMs, { selection: commander.selection, box: null, hovered, guides, culling: false });
    minimap.draw(nowMs, false);
    turnPanel.update(nowMs);
    const tipAt = camera.toScreen(cursor ?? camera);
    showTip(cursor ? tipLines(picture, NO_ADVICE, cursor) : [], tipAt, tipAt, camera.screen);
    const read = playback ? whole : (/** @type {number} */ ticks) => clock(ticks / picture.welcome.tickRate);
    say('position', `${read(timeline.position)} / ${read(timeline.length)}`);
    say('hint', timeline.over ? lastWords(replay) : '');
    requestAnimationFrame(frame);
  });
}

/**
 * @param {Overview} overview
 * @param {{name: string}[]} teams
 * @param {Armies} armies
 */
function showArmies({ units }, teams, armies) {
  const counts = teams.map(() => 0);
  for (const { team, count } of units) counts[armies.indexOf(team)] += count;
  refill('players', counts, () =>
    teams.map(({ name }, index) =>
      element('li', {}, teamLabel(name, armies.liveryOf(name)), ` ${whole(counts[index])}`),
    ),
  );
}

/** @param {Replay} replay */
function lastWords(replay) {
  return replay.outcome ? outcome(replay.outcome, null).detail : 'The recording ends here, before the battle did.';
}
