// How the rules of a battle read on the page. Names come from a scenario, and are only ever used as text.
import { inTurns, isEnemyTeam } from '../show.js';
import { isDeploying, isMyTurn, timeUntil } from '../turns/readiness.js';
import { capitalised, counted, percent, span, whole } from '../wording.js';

/** @import { Ability, Entity, Hit, Objective, Picture, Sky, Status } from 'warhost-client' */

const OBSTACLES = new Map([
  ['out-of-range', 'Out of range'],
  ['no-line-of-sight', 'No line of sight'],
  ['not-ready', 'Not ready yet'],
  ['cannot-afford', 'Not enough points or energy'],
  ['not-your-turn', 'Not this unit’s turn'],
  ['disabled', 'This unit cannot act'],
  ['bad-target', 'Not for this target'],
  ['wrong-pacing', 'Not before the battle begins'],
]);

/** @param {string} code */
export const obstacleText = (code) => OBSTACLES.get(code) ?? code;

/** @type {(picture: Picture, time: number) => string} in rounds or seconds, as `timeUntil` gives it */
export const duration = (picture, time) => (inTurns(picture) ? counted(time, 'round') : `${whole(time)} s`);

/** @param {Picture} picture */
export function turnTitle(picture) {
  const { turn, entities } = picture;
  if (!turn) return '';
  if (isDeploying(picture)) return isMyTurn(picture) ? 'Deploy your units' : 'Deployment';
  const acting = turn.unit === undefined ? undefined : entities.get(turn.unit);
  return (isMyTurn(picture) ? 'Your turn' : `Turn of ${turn.team}`) + (acting ? `: ${acting.kind}` : '');
}

/** @param {Sky} sky */
export function skyText({ period, weather, sight }) {
  return `${capitalised(period)}, ${weather}${sight === 1 ? '' : ` · sight ${percent(sight)}`}`;
}

/** @type {(picture: Picture, status: Status) => string} */
export const statusText = (picture, { name, stacks, until }) => {
  const left = until === undefined ? 0 : timeUntil(picture, until);
  return name + (stacks > 1 ? ` × ${stacks}` : '') + (left > 0 ? ` (${duration(picture, left)})` : '');
};

const ALSO = new Map([
  ['energy', 'changes energy'],
  ['cure', 'cures'],
  ['convert', 'changes sides'],
  ['cell-effect', 'plus what it leaves on the ground'],
]);

/** @param {Hit} hit */
export function hitText({ damage, heal, chance, statuses, pushTo, also = [] }) {
  const effects = [
    damage.max > 0 && `${span(damage)} damage`,
    heal && `heals ${span(heal)}`,
    ...statuses,
    pushTo && 'pushed',
    ...also.map((what) => ALSO.get(what)),
  ];
  return `${effects.filter(Boolean).join(', ') || 'affected'} · ${percent(chance)} chance`;
}

/** @type {(picture: Picture, ability: Ability) => string} */
export const abilityText = (picture, { range, minRange, shape, radius, targets, cost, cooldownTicks }) => {
  const { roundTicks, tickRate } = picture.welcome;
  const turns = inTurns(picture);
  const price = [
    turns && cost.actions > 0 && counted(cost.actions, 'action'),
    turns && cost.moves > 0 && counted(cost.moves, 'move'),
    cost.energy > 0 && `${whole(cost.energy)} energy`,
    cost.health > 0 && `${whole(cost.health)} health`,
  ].filter(Boolean);
  const cooldown = Math.ceil(cooldownTicks / (turns ? roundTicks : tickRate));
  return [
    `Range ${minRange > 0 ? `${tenths(minRange)} to ` : ''}${tenths(range)}`,
    shape === 'circle' ? `radius ${tenths(radius)}` : shape !== 'single' && shape,
    targets.includes('enemies') && targets.includes('friends') && 'hits friends too',
    price.join(', '),
    cooldown > 1 && `every ${duration(picture, cooldown)}`,
  ]
    .filter(Boolean)
    .join(' · ');
};

/** @type {(picture: Picture, objective: Objective) => string} */
export const objectiveText = (picture, { type, zones = [], needed, team, holder, until, ref }) => {
  const left = until === undefined ? '' : duration(picture, Math.max(timeUntil(picture, until), 0));
  const mine = team === picture.welcome.team;
  if (type === 'survive') return mine ? `Hold out for ${left}` : `Victory for ${team} in ${left}`;
  if (type === 'leader') return mine ? `Keep ${ref} alive` : `Bring down ${ref}, leader of ${team}`;
  if (type !== 'hold') return '';
  const which = (needed === zones.length ? '' : `${needed} of `) + zones.map(({ name }) => `“${name}”`).join(', ');
  const whose = isEnemyTeam(picture, team) ? `Keep ${team} from holding ${which}` : `For ${team}: hold ${which}`;
  const ours = picture.welcome.team !== null && !isEnemyTeam(picture, team);
  const aim = team === undefined || ours ? `Hold ${which}` : whose;
  return holder === undefined ? aim : `${aim}: victory for ${holder} in ${left}`;
};

/** @type {(picture: Picture, unit: Entity) => string} */
export const unitText = (picture, unit) => {
  const { team, members } = unit;
  const kind = members === null ? unit.kind : `${unit.kind} × ${members}`;
  const relation = team === picture.welcome.team ? 'Your' : isEnemyTeam(picture, team) ? 'Enemy' : 'Allied';
  return `${picture.welcome.team === null ? `${kind} (${team})` : `${relation} ${kind}`} ${healthText(unit)}`;
};

/** @param {Entity} unit */
export const healthText = ({ health, maxHealth }) => `${whole(health)}/${whole(maxHealth)}`;

/** @param {number} amount */
export const tenths = (amount) => Number(amount.toFixed(1));
