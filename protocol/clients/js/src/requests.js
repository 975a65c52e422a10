// Checks what a user asks for, and copies it into a message. The server answers a message that it cannot parse with an
// error that names no seq, which would leave its promise waiting for ever.

/** @import { Order, PreviewQuery, ReachQuery, Signal } from './messages.js' */

const MAX_UNITS = 10_000;
const MAX_ID = 2 ** 31 - 1;
const MAX_SIGNAL_NAME_CHARS = 32;
const MAX_SIGNAL_TEXT_CHARS = 200;

/** @type {Record<Order['action'], (order: Record<string, any>) => object>} */
const FIELDS_OF_ACTION = {
  move: place,
  'attack-move': place,
  attack: target,
  stop: () => ({}),
  hold: () => ({}),
  ability: aimedAbility,
  enter: target,
  leave: optionalPlace,
};

/**
 * @param {Order} order
 * @param {number | undefined} currentTurnId
 */
export function orderMessage(order, currentTurnId) {
  const { units, action, queue, turnId = currentTurnId } = order;
  check(Object.hasOwn(FIELDS_OF_ACTION, action), `action must be one of ${Object.keys(FIELDS_OF_ACTION).join(', ')}`);
  check(
    Array.isArray(units) && units.length > 0 && units.length <= MAX_UNITS,
    `units must be an array of 1 to ${MAX_UNITS} ids`,
  );
  const ids = [...units];
  check(ids.every(isId), 'units must hold only the ids of entities');
  const fields = FIELDS_OF_ACTION[action](order);
  return { type: 'order', units: ids, action, ...fields, ...(queue ? { queue: true } : {}), ...inTurn(turnId) };
}

/** @param {number | undefined} turnId */
export function endTurnMessage(turnId) {
  return { type: 'end-turn', ...inTurn(turnId) };
}

/** @param {Signal} signal */
export function signalMessage(signal) {
  const { to, name, text } = signal;
  check(to === 'team' || to === 'all', 'to must be team or all');
  check(name !== '' && isText(name, MAX_SIGNAL_NAME_CHARS), `name must be 1 to ${MAX_SIGNAL_NAME_CHARS} characters`);
  check(
    text === undefined || isText(text, MAX_SIGNAL_TEXT_CHARS),
    `text must be at most ${MAX_SIGNAL_TEXT_CHARS} characters`,
  );
  return { type: 'signal', to, name, ...optionalPlace(signal), text };
}

/** @param {PreviewQuery} query */
export function previewMessage(query) {
  return { type: 'preview', ...unit(query), ...aimedAbility(query) };
}

/** @param {ReachQuery} query */
export function reachMessage(query) {
  return { type: 'reach', ...unit(query), ...optionalPlace(query) };
}

/** @param {Record<string, any>} request */
function aimedAbility(request) {
  const { ability } = request;
  const atUnit = request.target !== undefined;
  check(typeof ability === 'string', 'ability must be a name');
  check(atUnit !== hasPlace(request), 'the aim must be either target or x and y');
  return { ability, ...(atUnit ? target(request) : place(request)) };
}

/** @param {Record<string, any>} request */
function unit({ unit }) {
  check(isId(unit), 'unit must be the id of an entity');
  return { unit };
}

/** @param {Record<string, any>} request */
function target({ target }) {
  check(isId(target), 'target must be the id of an entity');
  return { target };
}

/** @param {Record<string, any>} request */
function place({ x, y }) {
  check(Number.isFinite(x) && Number.isFinite(y), 'x and y must be finite numbers');
  return { x, y };
}

/** @param {Record<string, any>} request */
function optionalPlace(request) {
  return hasPlace(request) ? place(request) : {};
}

/** @param {Record<string, any>} request */
function hasPlace({ x, y }) {
  return x !== undefined || y !== undefined;
}

/** @param {number | undefined} turnId */
function inTurn(turnId) {
  check(turnId === undefined || turnId === 0 || isId(turnId), 'turnId must be that of a turn');
  return { turnId };
}

/** @param {number} value */
function isId(value) {
  return Number.isInteger(value) && value > 0 && value <= MAX_ID;
}

/**
 * @param {unknown} value
 * @param {number} maxChars
 */
function isText(value, maxChars) {
  return typeof value === 'string' && value.length <= maxChars;
}

/**
 * @param {boolean} holds
 * @param {string} rule
 */
function check(holds, rule) {
  if (!holds) throw new TypeError(rule);
}
