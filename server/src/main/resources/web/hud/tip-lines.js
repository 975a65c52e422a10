// What the tip beside the cursor says.
import { sameCell } from '../maths.js';
import { costOf } from '../play/advisor.js';
import { pick } from '../play/intent.js';
import { inTurns, isEnemyTeam, kindOf } from '../show.js';
import { isDeploying } from '../turns/readiness.js';
import { percent, sentence, whole } from '../wording.js';
import { hitText, obstacleText, statusText, tenths, unitText } from './phrases.js';

/** @import { Ability, Entity, Picture, Preview } from 'warhost-client' */
/** @import { Point } from '../maths.js' */
/** @import { Advice } from '../play/advisor.js' */
/** @typedef {{text: string, style?: 'title' | 'bad' | 'quiet'}} Line */

const MAX_HITS = 6;

/**
 * @param {Picture} picture
 * @param {Advice} advice
 * @param {Point} place
 * @returns {Line[]}
 */
export function tipLines(picture, advice, place) {
  const unit = pick(picture, place);
  const previewed = advice.preview?.hits?.some(({ id }) => id === unit?.id);
  const about = unit ? [...(previewed ? [] : unitLines(picture, unit)), ...statusLines(picture, unit)] : [];
  return [...orderLines(picture, advice), ...about, ...placeLines(picture, place)];
}

/** @type {(picture: Picture, advice: Advice) => Line[]} */
const orderLines = (picture, { intent, reach, preview }) => {
  if (!intent) return [];
  const { action, ability, unit, place, refusal } = intent;
  if (refusal) return [{ text: sentence(refusal), style: 'quiet' }];
  if (ability) return previewLines(picture, ability, preview);
  if (action === 'enter') return [{ text: 'Right-click to go inside', style: 'title' }];
  if (action === 'leave') return [{ text: 'Come out here', style: 'title' }];
  if (!reach || isDeploying(picture) || pick(picture, place)) return [];
  const cost = costOf(reach, place);
  return [
    cost < 0
      ? { text: 'Out of reach', style: 'bad' }
      : { text: `Move: ${tenths(cost)} of ${tenths(unit.moves ?? 0)}`, style: 'title' },
  ];
};

/** @type {(picture: Picture, ability: Ability, preview: Preview | undefined) => Line[]} */
const previewLines = (picture, { name }, preview) => {
  const { entities, props } = picture;
  /** @type {Line[]} */
  const lines = [{ text: name, style: 'title' }];
  if (!preview) return lines;
  const { error, obstacle, hits = [], moreHits = 0 } = preview;
  if (error) return [...lines, { text: sentence(error.message), style: 'bad' }];
  if (obstacle) lines.push({ text: obstacleText(obstacle), style: 'bad' });
  for (const hit of hits.slice(0, MAX_HITS)) {
    const unit = entities.get(hit.id);
    const whom = unit ? unitText(picture, unit) : (props.get(hit.id)?.kind ?? 'Out of view');
    const lethal =
      unit && hit.damage.max >= unit.health ? (hit.damage.min >= unit.health ? ' · lethal' : ' · may kill') : '';
    const friendlyFire = unit && hit.damage.max > 0 && !isEnemyTeam(picture, unit.team);
    lines.push({ text: `${whom}: ${hitText(hit)}${lethal}`, style: friendlyFire ? 'bad' : undefined });
  }
  const more = Math.max(hits.length - MAX_HITS, 0) + moreHits;
  return more > 0 ? [...lines, { text: `and ${whole(more)} more`, style: 'quiet' }] : lines;
};

/** @type {(picture: Picture, unit: Entity) => Line[]} */
const unitLines = (picture, unit) => {
  const { armour } = kindOf(unit, picture.kinds);
  return [{ text: `${unitText(picture, unit)}${armour > 0 ? ` · armour ${armour}` : ''}` }];
};

/** @type {(picture: Picture, unit: Entity) => Line[]} */
const statusLines = (picture, { statuses }) => statuses.map((status) => ({ text: statusText(picture, status) }));

/**
 * In real time the ground is named only where there is something on it, or a tip would always trail the cursor.
 * @type {(picture: Picture, place: Point) => Line[]}
 */
const placeLines = (picture, place) => {
  const { width, height, grounds } = picture.welcome.map;
  const [x, y] = [Math.floor(place.x), Math.floor(place.y)];
  if (x < 0 || y < 0 || x >= width || y >= height) return [];
  /** @type {Line[]} */
  const lines = [];
  for (const cell of picture.cells.values()) {
    if (!sameCell(cell, place)) continue;
    const { name, harmful, cost } = kindOf(cell, picture.cellKinds);
    lines.push({ text: listed(name, harmful && 'harmful', ...traits({ cost })), style: harmful ? 'bad' : undefined });
  }
  for (const prop of picture.props.values()) {
    if (!sameCell(prop, place)) continue;
    const { name, blocks, cover, health } = kindOf(prop, picture.propKinds);
    const hindrances = prop.open ? ['open'] : [prop.open === false && 'shut', blocks && 'blocks', ...traits({ cover })];
    lines.push({
      text: listed(name + (health ? ` ${prop.health}/${health}` : ''), ...hindrances),
    });
  }
  if (!inTurns(picture)) return lines;
  const ground = grounds[picture.terrain[y * width + x]];
  return [
    ...lines,
    {
      text: listed(`${ground.name} at ${x}, ${y}`, ...(ground.walkable ? traits(ground) : ['blocks'])),
      style: 'quiet',
    },
  ];
};

/** @param {{cost?: number, cover?: number, defence?: number}} figures */
const traits = ({ cost = 1, cover = 0, defence = 0 }) => [
  cost !== 1 && `cost ${tenths(cost)}`,
  cover > 0 && `cover ${percent(cover)}`,
  defence > 0 && `defence ${percent(defence)}`,
];

/** @param {(string | false)[]} parts */
const listed = (...parts) => parts.filter(Boolean).join(' · ');
