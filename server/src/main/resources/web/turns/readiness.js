// Who may act, and with what, by the figures that the server has sent. The server has the last word.
import { inTurns, kindOf } from '../show.js';

/** @import { Ability, Entity, Picture } from 'warhost-client' */

/** @param {Picture} picture */
export function isDeploying({ turn }) {
  return turn?.phase === 'deployment';
}

/** @param {Picture} picture */
export function isMyTurn({ turn, welcome, ended }) {
  return !ended && welcome.seat !== null && turn !== null && turn.waitingFor.includes(welcome.seat);
}

/**
 * @param {Picture} picture
 * @param {Entity} unit one of the player's
 */
export function mayAct(picture, unit) {
  return isMyTurn(picture) && (picture.turn?.unit ?? unit.id) === unit.id;
}

/**
 * @param {Picture} picture
 * @param {Entity} unit one of the player's
 */
export function hasPointsLeft(picture, unit) {
  return mayAct(picture, unit) && (isDeploying(picture) || actionsOf(picture, unit) > 0 || (unit.moves ?? 0) >= 1);
}

/**
 * The actions that a unit has, and has something to spend on.
 * @param {Picture} picture
 * @param {Entity} unit
 */
export function actionsOf({ kinds }, unit) {
  return kindOf(unit, kinds).abilities.length > 0 ? (unit.actions ?? 0) : 0;
}

/**
 * How long it is until a moment: in rounds in turn play, and else in whole seconds.
 * @param {Picture} picture
 * @param {number} until
 */
export function timeUntil(picture, until) {
  if (inTurns(picture)) return until - (picture.turn?.round ?? 0);
  // No frame comes while nothing in view changes.
  return Math.ceil((until - Math.max(picture.tick, picture.stats?.tick ?? 0)) / picture.welcome.tickRate);
}

/**
 * @param {Picture} picture
 * @param {Entity} unit
 * @param {Ability} ability
 */
export function cooldownOf(picture, unit, { name }) {
  const cooldown = unit.cooldowns.find(({ ability }) => ability === name);
  return cooldown ? Math.max(timeUntil(picture, cooldown.until), 0) : 0;
}

/**
 * What a unit has too little of to pay for an ability, if anything.
 * @param {Entity} unit
 * @param {Ability} ability
 */
export function shortageOf(unit, { cost }) {
  if (unit.health <= cost.health) return 'health';
  return /** @type {const} */ (['actions', 'moves', 'energy']).find((part) => (unit[part] ?? Infinity) < cost[part]);
}

/** @type {(picture: Picture, unit: Entity, ability: Ability) => boolean} */
export const isUsable = (picture, unit, ability) =>
  cooldownOf(picture, unit, ability) === 0 && !shortageOf(unit, ability);
