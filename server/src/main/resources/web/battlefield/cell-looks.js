import { TURN, blob, line, ring } from '../canvas.js';
import { GOLD, patch, shape } from '../ink.js';
import { dice } from '../terrain/noise.js';
import { FLAME_FRAMES, flame } from './flame.js';

/** @import { Pen } from '../canvas.js' */
/** @import { Look } from './stamps.js' */

const BOX = { x: -0.7, y: -0.7, width: 1.4, height: 1.4 };
const LOBES = 8;

/**
 * A ragged round patch. With a radius over 50 it runs into those on the next cells.
 * @type {(pen: Pen, colour: string, variant: number, radius: number, squash?: number) => void}
 */
const splash = (pen, colour, variant, radius, squash = 1) => {
  const rim = Array.from({ length: LOBES }, (_, i) => {
    // The lobes that point at the cell's corners are longer, so that a field of patches has no holes.
    const reach = radius * (0.86 + 0.24 * dice(variant, i)) * (i % 2 ? 1.25 : 1);
    return [reach * Math.cos((TURN * i) / LOBES), squash * reach * Math.sin((TURN * i) / LOBES)];
  });
  const halfway = (/** @type {number} */ i) => rim[i].map((value, axis) => (value + rim[(i + 1) % LOBES][axis]) / 2);
  patch(pen, colour, `M${halfway(LOBES - 1)}${rim.map((corner, i) => `Q${corner} ${halfway(i)}`).join('')}`);
};

/** @type {(variant: number, count: number, paint: (x: number, y: number, i: number) => void) => void} */
const scatter = (variant, count, paint) => {
  for (let i = 0; i < count; i++) paint(64 * dice(variant, i, 1) - 32, 64 * dice(variant, i, 2) - 32, i);
};

/** @type {(paint: Look['paint'], more?: Partial<Look>) => Look} */
const lying = (paint, more) => ({ box: BOX, variants: 5, paint, ...more });

const ASH = lying((pen, variant) => {
  splash(pen, '#2a262450', variant + 1, 64);
  splash(pen, '#2a262470', variant, 48, 0.85);
  scatter(variant, 6, (x, y, i) => blob(pen, i % 2 ? '#8a848080' : '#141210a0', x, y, 7, 4));
});

const WASH = lying((pen, variant, colour = '#c8c8d0') => {
  splash(pen, `${colour}70`, variant, 56);
  scatter(variant, 4, (x, y) => blob(pen, colour, x, y, 5));
});

/** @type {Map<string, Look>} */
const LOOKS = new Map(
  Object.entries({
    fire: ASH,
    ash: ASH,
    mud: lying((pen, variant) => {
      splash(pen, '#5e422870', variant + 1, 62);
      splash(pen, '#5e4228b0', variant, 50, 0.85);
      scatter(variant, 4, (x, y) => {
        line(pen, '#3a281880', 5, x - 12, y, x + 12, y + 2);
        line(pen, '#b8a08070', 2, x - 8, y + 5, x + 6, y + 6);
      });
    }),
    puddle: lying((pen, variant) => {
      splash(pen, '#3c4a3868', variant, 45, 0.66);
      splash(pen, '#6c9cbcd8', variant, 38, 0.62);
      line(pen, '#dcecf4a0', 3, -18, -6, 2, -6);
      line(pen, '#dcecf470', 3, 0, 5, 15, 5);
    }),
    ice: lying((pen, variant) => {
      splash(pen, '#c4e6f4e0', variant, 60);
      scatter(variant, 3, (x, y) => line(pen, '#ffffffd0', 3, x - 9, y + 9, x + 9, y - 9));
      scatter(variant + 1, 2, (x, y) => line(pen, '#78accc', 2, x - 14, y - 4, x, y, x + 5, y + 12, x + 15, y + 14));
    }),
    poison: lying(
      (pen, frame) => {
        splash(pen, '#5c8a1cb0', 0, 58);
        splash(pen, '#a4dc3c90', 1, 42);
        scatter(0, 4, (x, y, i) => ring(pen, '#e4ff9c', 2.5, x, y, 2 + ((frame + 3 * i) % 12) * 0.7));
      },
      { variants: 12, animated: true },
    ),
    corruption: lying((pen, variant) => {
      splash(pen, '#34163fd8', variant, 60);
      scatter(variant, 5, (x, y) => {
        line(pen, '#9440c0', 3, 0, 0, 0.7 * x + 0.3 * y, 0.7 * y - 0.3 * x, 1.4 * x, 1.4 * y);
        blob(pen, '#e89cff', 1.4 * x, 1.4 * y, 3);
      });
    }),
    pickup: lying(
      (pen, frame, colour = GOLD) => {
        blob(pen, '#10181050', 0, 24, 18, 7);
        pen.translate(0, 4 * Math.sin((TURN * frame) / 12));
        shape(pen, colour, 'M0 16L-22 -14L-12 -28H12L22 -14Z');
        patch(pen, '#ffffff80', 'M-22 -14L-12 -28H2L-6 -14Z');
      },
      { variants: 12, animated: true },
    ),
  }),
);

/** What rises from a cell whose look is `fire`. It is drawn after the dark, since it shines by itself. */
export const FLAMES = lying(
  (pen, frame) => {
    flame(pen, 4, 8, 84, frame);
    flame(pen, -25, 30, 56, frame + 2);
    flame(pen, 24, 36, 48, frame + 4);
  },
  { box: { x: -0.6, y: -1, width: 1.2, height: 1.5 }, variants: FLAME_FRAMES, animated: true },
);

/** @param {string} word */
export function cellLook(word) {
  return LOOKS.get(word) ?? WASH;
}
