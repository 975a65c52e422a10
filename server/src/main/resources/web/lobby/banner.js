import { penOf, sharpen } from '../canvas.js';
import { liveriesOf } from '../units/liveries.js';
import { Pose, SPRITE_BOX, Sprites } from '../units/sprites.js';

const MELEE = { range: 1, radius: 0, automatic: true, targets: ['enemies'] };
/** From the front line to the rear. */
const PARADE = [
  { speed: 3, radius: 0.4, abilities: [MELEE, { ...MELEE, automatic: false }] },
  { speed: 3, radius: 0.4, abilities: [MELEE] },
  { speed: 5, radius: 0.5, abilities: [MELEE] },
  { speed: 3, radius: 0.4, abilities: [{ ...MELEE, range: 8 }] },
  { speed: 3, radius: 0.4, abilities: [{ ...MELEE, range: 8, radius: 1 }] },
  { speed: 1, radius: 0.7, abilities: [{ ...MELEE, range: 12, radius: 2 }] },
  { speed: 0, radius: 0.5, abilities: [] },
];

/**
 * Two armies face to face, over the lobby's title.
 * @param {HTMLCanvasElement} canvas
 */
export function paintBanner(canvas) {
  sharpen(canvas);
  const pen = penOf(canvas);
  const sprites = new Sprites(liveriesOf([{ name: 'red' }, { name: 'blue' }]));
  const scale = Math.min(Math.floor(canvas.height / SPRITE_BOX.height), 255);
  for (const [team, way] of [-1, 1].entries()) {
    PARADE.forEach((figures, index) => {
      const x = canvas.width / 2 + (way * (0.85 + 1.2 * index) + SPRITE_BOX.left) * scale;
      pen.drawImage(sprites.get({ ...figures, index, armour: 1 }, team, Pose.STAND, way > 0, scale), Math.round(x), 0);
    });
  }
}
