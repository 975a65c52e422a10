import { sheet } from '../canvas.js';
import { Pose } from '../units/sprites.js';

/** @import { Entity } from 'warhost-client' */
/** @import { Scene } from '../scene/scene.js' */

const PIXELS_PER_CELL = 50;

/**
 * @param {Entity} unit
 * @param {Pick<Scene, 'armies' | 'sprites'>} scene
 */
export function portraitOf(unit, { armies, sprites }) {
  const sprite = sprites.get(armies.kindOf(unit), armies.indexOf(unit.team), Pose.STAND, false, PIXELS_PER_CELL);
  const portrait = sheet(sprite.width, sprite.height);
  portrait.drawImage(sprite, 0, 0);
  return Object.assign(portrait.canvas, { className: 'portrait' });
}
