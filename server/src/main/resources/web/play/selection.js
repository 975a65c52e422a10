import { contains } from '../maths.js';
import { sizeOf } from '../units/roles.js';

/** @import { Entity } from 'warhost-client' */
/** @import { Point, Rect } from '../maths.js' */

/** The most that one order may name. */
export const MAX_SELECTED = 10_000;

/** Of a figure of size 1, in cells: how far above its feet its middle is, and how far from that a click counts. */
const MIDDLE = 0.45;
const REACH = 0.7;

/** @param {Entity} unit */
const middleOf = ({ drawX, drawY, radius }) => ({ x: drawX, y: drawY - MIDDLE * sizeOf(radius) });

/**
 * The unit whose figure is nearest under a place, if any is.
 * @param {Iterable<Entity>} units
 * @param {Point} place
 */
export function unitAt(units, place) {
  let nearest;
  let nearestShare = 1;
  for (const unit of units) {
    const { x, y } = middleOf(unit);
    const share = ((x - place.x) ** 2 + (y - place.y) ** 2) / (REACH * sizeOf(unit.radius)) ** 2;
    if (share < nearestShare) [nearest, nearestShare] = [unit, share];
  }
  return nearest;
}

/**
 * @param {Entity[]} units
 * @param {Rect} rect
 */
export function unitsIn(units, rect) {
  return units.filter((unit) => unit.inside === null && contains(rect, middleOf(unit), MIDDLE / 2));
}

/** The chosen units. One stays chosen when it leaves the view, so that it can be sent to where the camera has gone. */
export class Selection {
  /** Rises with every change. */
  version = 0;
  /** @type {Map<number, Entity>} as last seen */
  #units = new Map();

  get units() {
    return [...this.#units.values()];
  }

  /** @param {number} id */
  has(id) {
    return this.#units.has(id);
  }

  /** @param {Entity[]} units */
  replace(units) {
    this.#units.clear();
    this.add(units);
  }

  /** @param {Entity[]} units */
  add(units) {
    for (const unit of units) if (this.#units.size < MAX_SELECTED) this.#units.set(unit.id, unit);
    this.version++;
  }

  /** @param {Entity} unit */
  toggle(unit) {
    if (this.has(unit.id)) this.remove(unit.id);
    else this.add([unit]);
  }

  /** @param {number} id */
  remove(id) {
    if (this.#units.delete(id)) this.version++;
  }
}
