/** @import { CellEnter, LightEnter, PropEnter, UnitEnter, Update } from './frames.js' */
/** @import { Kind } from './kinds.js' */
/** @import { CellEffect, Entity, Light, Prop } from './types.js' */

/** The fields, apart from its place, that an update may give to each type. Others are from a later release. */
const CHANGING = /** @type {const} */ ({
  unit: ['health', 'members', 'statuses', 'cooldowns', 'energy', 'actions', 'moves', 'team'],
  prop: ['health', 'padding', 'open'],
  cell: ['kind'],
  light: ['kind', 'baked'],
});

/**
 * @param {UnitEnter} enter
 * @param {Kind} kind
 * @returns {Entity}
 */
export function newUnit(enter, kind) {
  const { id, type, team, x, y, health } = enter;
  return {
    id,
    type,
    kind: kind.name,
    team,
    x,
    y,
    drawX: x,
    drawY: y,
    health,
    maxHealth: enter.maxHealth ?? kind.health,
    members: enter.members ?? null,
    radius: enter.radius ?? kind.radius,
    ref: enter.ref ?? null,
    data: enter.data ?? null,
    owner: enter.owner ?? null,
    statuses: enter.statuses ?? [],
    inside: enter.inside || null,
    energy: enter.energy ?? null,
    cooldowns: enter.cooldowns ?? [],
    actions: enter.actions ?? null,
    moves: enter.moves ?? null,
  };
}

/** @type {(enter: PropEnter) => Prop} */
export const newProp = ({ id, type, kind, x, y, health, padding, open }) => ({
  id,
  type,
  kind,
  x,
  y,
  health: health ?? null,
  padding,
  open: open ?? null,
});

/** @type {(enter: CellEnter) => CellEffect} */
export const newCell = ({ id, type, kind, x, y }) => ({ id, type, kind, x, y });

/** @type {(enter: LightEnter) => Light} */
export const newLight = ({ id, type, kind, x, y, source, baked }) => ({
  id,
  type,
  kind,
  x,
  y,
  drawX: x,
  drawY: y,
  source: source ?? null,
  baked,
});

/**
 * Applies all of an update but its motion, which is a track's business.
 *
 * @param {Entity | Prop | CellEffect | Light} entity
 * @param {Update} update
 */
export function amend(entity, update) {
  if (entity.type === 'unit' && update.team !== undefined) {
    // What only its old side could know is gone, unless this update says it again.
    Object.assign(entity, { owner: null, energy: null, cooldowns: [], actions: null, moves: null });
  }
  for (const field of CHANGING[entity.type]) {
    if (update[field] !== undefined) Object.assign(entity, { [field]: update[field] });
  }
  if (entity.type === 'unit' && update.inside !== undefined) entity.inside = update.inside || null;
}
