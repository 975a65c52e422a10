// The build copies the warhost-client package's sources to this path.
import { connect } from '../clients/js/src/index.js';
import { byId, say } from '../dom.js';
import { CommandBar } from '../hud/command-bar.js';
import { hint } from '../hud/hints.js';
import { showDisconnection, showRefusal } from '../hud/notices.js';
import { Signals } from '../hud/signals.js';
import { runStatus } from '../hud/status.js';
import { tipLines } from '../hud/tip-lines.js';
import { showTip } from '../hud/tip.js';
import { TurnPanel } from '../hud/turn-panel.js';
import { socketUrl } from '../links.js';
import { showCullLegend } from '../perf/culling.js';
import { runPerfPanel } from '../perf/panel.js';
import { choreograph } from '../scene/choreography.js';
import { beacon, ping } from '../scene/effects.js';
import { Minimap } from '../scene/minimap.js';
import { Scene } from '../scene/scene.js';
import { inTurns } from '../show.js';
import { Playback } from '../turns/playback.js';
import { Armies } from '../units/armies.js';
import { Advisor } from './advisor.js';
import { Camera } from './camera.js';
import { Commander } from './commander.js';
import { pick } from './intent.js';
import { Keyboard } from './keyboard.js';
import { frameOpening } from './opening.js';
import { screenOf, wirePage } from './page.js';
import { Pointer, steerByMinimap } from './pointer.js';

/** @import { BattleClient } from 'warhost-client' */
/** @import { Show } from '../show.js' */

const PING_PIXELS = 22;

/** @param {string} ticket */
export function openBattle(ticket) {
  byId('battle').hidden = false;
  say('connection', 'Connecting…');
  connect(socketUrl(location.href), ticket).then(play, (error) => showDisconnection('Cannot join', error));
}

/** @param {BattleClient} client */
function play(client) {
  const turns = inTurns(client.picture);
  const playback = turns ? new Playback(client) : null;
  /** @type {Show} */
  const show = playback ?? client;
  const { picture } = show;
  const spectating = picture.welcome.seat === null;
  const field = /** @type {HTMLCanvasElement} */ (byId('field'));
  const corner = /** @type {HTMLCanvasElement} */ (byId('minimap'));

  const armies = new Armies(picture);
  const camera = new Camera(picture.welcome.map, picture.welcome.maxCamera, screenOf(field));
  frameOpening(camera, picture, armies);
  const scene = new Scene(field, show, camera, armies);
  const minimap = new Minimap(corner, show, scene);
  const signals = new Signals(client, scene, minimap);
  const commander = new Commander(client, show, armies, {
    ordered: (place, hostile) =>
      scene.air.add(
        ping(place, hostile ? '#ff6a4a' : '#b8ff9a', PING_PIXELS / camera.pixelsPerCell),
        performance.now(),
      ),
    refused: showRefusal,
    diverted: (place) =>
      scene.air.add(
        beacon(place, '#ffd84a', (2 * PING_PIXELS) / camera.pixelsPerCell, 'Nearest point'),
        performance.now(),
      ),
    called: (unit) => camera.reveal(unit),
  });
  const advisor = new Advisor(client, show);
  const commandBar = new CommandBar(commander, picture, scene);
  const turnPanel = new TurnPanel(show, commander, scene);
  const pointer = new Pointer(field, camera, commander, signals, spectating || turns);
  const keyboard = new Keyboard({ camera, commander, pointer, signals, playback }, turns && !spectating);

  steerByMinimap(corner, minimap, camera, commander);
  choreograph(show, scene);
  runStatus(client, show, armies);
  runPerfPanel(client, scene);
  wirePage(turns);
  addEventListener('resize', () => camera.resize(screenOf(field)));
  playback?.on('event', (event) => (event.type === 'moved' || event.type === 'ability') && camera.reveal(event));
  client.subscribe({ overview: true, sight: true, view: true, stats: true });
  say('connection', '');

  requestAnimationFrame(function frame(nowMs) {
    const culling = !byId('cull').hidden;
    playback?.advance(nowMs);
    keyboard.steer(nowMs);
    camera.inspect(culling);
    // What is played back may happen anywhere, so all that the server will give is asked for.
    client.look(turns && !culling ? camera.widestRequest() : camera.request());

    const { box } = pointer;
    const cursor = box || camera.far ? null : pointer.place;
    const advice = advisor.advise(commander.units.at(0), cursor && commander.intentAt(cursor, true), nowMs);
    const hovered = cursor ? pick(picture, cursor) : undefined;
    const guides = { ...advice, cursor, aimed: commander.aimed };
    scene.draw(nowMs, { selection: commander.selection, box, hovered, guides, culling });
    minimap.draw(nowMs, culling);
    commandBar.update();
    turnPanel.update(nowMs);
    showTip(
      cursor && !show.busy ? tipLines(picture, advice, cursor) : [],
      camera.toScreen(cursor ?? camera),
      camera.toScreen(advice.intent?.unit ?? cursor ?? camera),
      camera.screen,
    );
    if (culling) showCullLegend(picture);
    field.classList.toggle('aiming', commander.aiming !== null);
    say('hint', hint(show, commander, { far: camera.far, alarmed: minimap.alarmed }));
    requestAnimationFrame(frame);
  });
}
