import { between, grown } from '../maths.js';
import { inTurns } from '../show.js';

/** @import { Picture } from 'warhost-client' */
/** @import { Armies } from '../units/armies.js' */
/** @import { Camera } from './camera.js' */

const MARGIN_CELLS = 6;
const LEAST_PIXELS_PER_CELL = { turns: 40, player: 22, spectator: 14 };

/**
 * Shows the player's army first, or for a spectator all in view.
 * @param {Camera} camera
 * @param {Picture} picture
 * @param {Armies} armies
 */
export function frameOpening(camera, picture, armies) {
  const { seat, camera: fallback } = picture.welcome;
  const units = [...picture.entities.values()].filter((unit) => seat === null || armies.isMine(unit));
  const extreme = (/** @type {(a: number, b: number) => number} */ pick) => ({
    x: units.reduce((most, { x }) => pick(most, x), units[0].x),
    y: units.reduce((most, { y }) => pick(most, y), units[0].y),
  });
  const around = units.length === 0 ? fallback : grown(between(extreme(Math.min), extreme(Math.max)), MARGIN_CELLS);
  camera.frame(around, LEAST_PIXELS_PER_CELL[seat === null ? 'spectator' : inTurns(picture) ? 'turns' : 'player']);
}
