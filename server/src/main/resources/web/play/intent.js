// What a click on a place would order. The preview under the cursor and the click itself both come from here.
import { cellAt, centreOf, clamp, distance, sameCell } from '../maths.js';
import { inTurns } from '../show.js';
import { isDeploying, isUsable } from '../turns/readiness.js';
import { unitAt } from './selection.js';

/** @import { Ability, Entity, Picture } from 'warhost-client' */
/** @import { Point } from '../maths.js' */
/** @import { Armies } from '../units/armies.js' */

/** @typedef {Ability | 'attack-move' | 'enter'} Aim */
/** @typedef {{picture: Picture, armies: Armies, units: Entity[], aiming: Aim | null}} Situation */

/**
 * @typedef {object} Intent
 * @property {'move' | 'attack-move' | 'attack' | 'ability' | 'enter' | 'leave'} action
 * @property {Entity} unit of those selected, the one that it is previewed for
 * @property {Point} place
 * @property {number} [target]
 * @property {Ability} [ability]
 * @property {string} [refusal] why it cannot be sent
 */

/** The map's far edge is itself off the map. */
const EDGE_CELLS = 0.01;
const WHOM = new Map([
  ['enemies', 'an enemy'],
  ['friends', 'a friend'],
  ['self', 'its user'],
]);

/**
 * The unit under a place: in turn play the one on that cell, and otherwise the one whose figure is there.
 * @param {Picture} picture
 * @param {Point} place
 * @param {(unit: Entity) => boolean} suits
 */
export function pick(picture, place, suits = () => true) {
  const units = [...picture.entities.values()].filter((unit) => unit.inside === null && suits(unit));
  return inTurns(picture) ? units.find((unit) => sameCell(unit, place)) : unitAt(units, place);
}

/**
 * @param {Situation} situation with at least one unit
 * @param {Point} pointed
 * @param {boolean} precise from afar or on the minimap, a click is not precise and picks no unit
 * @returns {Intent}
 */
export function intentAt(situation, pointed, precise) {
  const { picture, armies, units, aiming } = situation;
  const { width, height } = picture.welcome.map;
  const onMap = { x: clamp(pointed.x, 0, width - EDGE_CELLS), y: clamp(pointed.y, 0, height - EDGE_CELLS) };
  const place = inTurns(picture) ? centreOf(cellAt(onMap)) : onMap;
  const under = (/** @type {(unit: Entity) => boolean} */ suits) =>
    precise ? pick(picture, pointed, suits) : undefined;
  const [unit] = units;
  if (typeof aiming === 'object' && aiming !== null) return aimAbility(situation, aiming, place, under);

  if (isDeploying(picture)) return { action: 'move', unit, place };
  const carrier = under((other) => armies.isCarrierFor(other, unit));
  if (carrier && aiming !== 'attack-move') return { action: 'enter', unit, ...at(carrier) };
  if (aiming === 'enter') return { action: 'enter', unit, place, refusal: 'choose a friendly carrier' };
  if (units.every(({ inside }) => inside !== null)) return { action: 'leave', unit, place };
  const enemy = under((other) => armies.isEnemy(other));
  return enemy ? attack(situation, enemy) : { action: aiming ?? 'move', unit, place };
}

/** @param {Point & {id: number}} target */
const at = ({ id, x, y }) => ({ target: id, place: { x, y } });

/** @type {(situation: Situation, enemy: Entity) => Intent} */
const attack = ({ picture, armies, units: [unit] }, enemy) => {
  const weapons = armies.kindOf(unit).abilities.filter(({ targets }) => targets.includes('enemies'));
  const automatic = weapons.filter((weapon) => weapon.automatic);
  if (!inTurns(picture)) return { action: 'attack', unit, ability: automatic.at(0), ...at(enemy) };

  const gap = distance(unit, enemy);
  const fits = (/** @type {Ability} */ weapon) =>
    isUsable(picture, unit, weapon) && gap >= weapon.minRange && gap <= weapon.range;
  const ability = automatic.find(fits) ?? automatic.at(0) ?? weapons.at(0);
  return {
    action: 'ability',
    unit,
    ability,
    ...at(enemy),
    refusal: ability ? undefined : `the ${unit.kind} cannot attack`,
  };
};

/** @type {(situation: Situation, ability: Ability, place: Point, under: (suits: (unit: Entity) => boolean) => Entity | undefined) => Intent} */
const aimAbility = ({ picture, armies, units }, ability, place, under) => {
  const { name, targets, range, shape, atPlace } = ability;
  const unit = units.find((each) => armies.kindOf(each).abilities.some((own) => own.name === name)) ?? units[0];
  /** @type {Intent} */
  const intent = { action: 'ability', unit, ability, place };
  if (!atPlace && targets.join() === 'self') return { ...intent, ...at(unit) };
  if (atPlace && range === 0) return { ...intent, place: at(unit).place };
  if (shape !== 'single') return intent;

  const relation = (/** @type {Entity} */ other) =>
    other.id === unit.id ? 'self' : armies.isEnemy(other) ? 'enemies' : 'friends';
  const target = under((other) => targets.includes(relation(other)));
  if (target) return { ...intent, ...at(target) };
  if (atPlace) return intent;
  const prop =
    targets.includes('enemies') &&
    [...picture.props.values()].find((each) => each.health !== null && sameCell(each, place));
  if (prop) return { ...intent, ...at(prop) };
  return { ...intent, refusal: `aim ${name} at ${targets.map((whom) => WHOM.get(whom) ?? whom).join(' or ')}` };
};
