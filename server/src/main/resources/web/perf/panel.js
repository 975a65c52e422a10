import { byId, element, say } from '../dom.js';
import { inTurns } from '../show.js';
import { whole } from '../wording.js';
import { Rate } from './rate.js';
import { verdictOn } from './verdict.js';

/** @import { BattleClient, Stats } from 'warhost-client' */
/** @import { Scene } from '../scene/scene.js' */

const REFRESH_MS = 250;
const TURNS_NOTE = 'A turn battle ticks only when somebody acts, so it has no tick rate.';
const PLAYER_NOTE =
  'Players get only their own connection’s figures: battle-wide counts and timings would leak through the fog. Watch as a spectator to see them all.';

/**
 * Keeps the perf panel up to date while it is shown.
 * @param {BattleClient} client
 * @param {Scene} scene
 */
export function runPerfPanel(client, scene) {
  const [frames, bytes] = [new Rate(), new Rate()];
  say('perf-note', client.picture.welcome.seat === null ? '' : PLAYER_NOTE);
  setInterval(() => {
    const framesPerSecond = frames.perSecond(performance.now(), scene.frames);
    const bytesPerSecond = bytes.perSecond(performance.now(), client.receivedBytes);
    if (byId('perf').hidden) return;

    const { entities, props, cells, lights, seats } = client.picture;
    const live = client.state === 'connected' && seats.state === 'running';
    const stats = live ? client.picture.stats : null;
    if (inTurns(client.picture)) say('verdict', TURNS_NOTE);
    else showRates(stats);
    showPhases(stats);

    const battle = stats?.battle;
    const { draws, bodies, entities: onScreen } = scene.troops.counts;
    const { plan, painted } = scene.lighting;
    const counts = {
      Units: battle && whole(battle.units),
      Awake: battle && whole(battle.awake),
      Dormant: battle && whole(battle.dormant),
      'Thinks a second': battle && whole(battle.thinksPerSecond),
      Clients: battle && whole(battle.clients),
      'Lights on': battle && `${whole(battle.lightsOn)} of ${whole(battle.lights)}`,
      'Cell effects': battle && whole(battle.cellEffects),
      'Burning cells': battle && whole(battle.burningCells),
      Puddles: battle && whole(battle.puddles),
      'Entities in view': whole(entities.size) + (battle ? ` of ${whole(battle.units)}` : ''),
      'Props in view': props.size > 0 && whole(props.size),
      'Cell effects in view': cells.size > 0 && whole(cells.size),
      'Lights in view': lights.size > 0 && `${whole(plan.baked.size)} baked, ${whole(plan.dynamic.size)} dynamic`,
      'Bytes a second': whole(bytesPerSecond),
      'Frames a second': whole(framesPerSecond),
      'Draws a frame': `${whole(draws)} for ${whole(bodies)} on screen`,
      'With squads': bodies > onScreen && `${whole(bodies)} bodies in ${whole(onScreen)} units`,
      'Terrain tiles': `${whole(scene.tiles.painted)} painted, ${scene.tiles.kept} kept, ${scene.tiles.missing} due`,
      'Light tiles': painted > 0 && `${whole(painted)} painted`,
    };
    byId('counts').replaceChildren(
      ...Object.entries(counts).flatMap(([label, text]) =>
        text ? [element('dt', {}, label), element('dd', {}, text)] : [],
      ),
    );
  }, REFRESH_MS);
}

/** @param {Stats | null} stats */
function showRates(stats) {
  const rates = {
    'ticks/s achieved': stats?.tickRate.toFixed(1),
    possible: stats?.battle && whole(stats.battle.possibleTickRate),
    '10 s average': stats?.battle && whole(stats.battle.averagePossibleTickRate),
  };
  byId('rates').replaceChildren(
    ...Object.entries(rates).flatMap(([label, text]) =>
      text ? [element('div', {}, element('b', {}, text), label)] : [],
    ),
  );
  const verdict = stats && verdictOn(stats);
  say('verdict', verdict?.text ?? 'No ticks are coming.');
  byId('verdict').className = verdict ? (verdict.good ? 'good' : 'bad') : 'quiet';
}

/** @param {Stats | null} stats */
function showPhases(stats) {
  byId('phases-section').hidden = !stats?.battle;
  if (!stats?.battle) return;
  const { budgetMs, battle } = stats;
  /** @type {(label: string, ms: number, suffix?: string) => HTMLElement} */
  const row = (label, ms, suffix = '') => {
    const bar = element('span', { className: 'bar' });
    bar.style.setProperty('--share', `${Math.min(100 * (ms / budgetMs), 100)}%`);
    return element('div', {}, element('span', {}, label), bar, element('span', {}, `${ms.toFixed(2)}${suffix} ms`));
  };
  byId('phases').replaceChildren(
    ...battle.phases.map(({ phase, ms }) => row(phase, ms)),
    row('whole tick', battle.workMs, ` of ${whole(budgetMs)}`),
    row('longest tick', battle.maxWorkMs),
    row('started late', battle.latenessMs),
  );
}
