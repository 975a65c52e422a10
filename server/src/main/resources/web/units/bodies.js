// Where the members of a squad stand. The server knows only its centre, its radius and how many are left.
import { sizeOf } from './roles.js';

/** @typedef {{member: number, x: number, y: number, size: number}} Body placed from the unit's centre, in cells */

/** The turn from one seed of a sunflower to the next, which fills a disc evenly whatever their number. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** The members of a small squad would hide one another. */
const LEAST_SPREAD = 0.4;
/** The ground is seen at a slant. */
const DEPTH = 0.75;
const MAX_LAYOUTS = 1024;

/** @type {Map<number, Body[]>} */
const layouts = new Map();

/**
 * The bodies of a whole squad, in draw order. Those whose `member` is below the unit's `members` stand, so the outermost
 * fall first and the others keep their places.
 * @param {number} radius
 * @param {number} squad
 */
export function bodiesOf(radius, squad = 1) {
  // A radius is at most 4.
  const key = 8 * squad + radius;
  let bodies = layouts.get(key);
  if (!bodies) {
    if (layouts.size === MAX_LAYOUTS) layouts.clear();
    layouts.set(key, (bodies = layOut(radius, squad)));
  }
  return bodies;
}

/** @type {(radius: number, squad: number) => Body[]} */
const layOut = (radius, squad) => {
  const size = sizeOf(radius / Math.sqrt(squad));
  const spread = squad === 1 ? 0 : Math.max(0.9 * radius, LEAST_SPREAD);
  return Array.from({ length: squad }, (_, member) => {
    const out = spread * Math.sqrt((member + 0.5) / squad);
    const angle = 1 + member * GOLDEN_ANGLE;
    return { member, x: out * Math.cos(angle), y: DEPTH * out * Math.sin(angle), size };
  }).sort((a, b) => a.y - b.y);
};
