import { blob } from '../canvas.js';
import { GOLD, INK, IRON, LEATHER, WOOD, disc, patch, rod, shape } from '../ink.js';
import { TREE_VARIANTS, broadleaf, pine } from '../terrain/trees.js';
import { FLAME_FRAMES, flame } from './flame.js';

/** @import { Pen } from '../canvas.js' */
/** @import { Look } from './stamps.js' */

const BOX = { x: -0.9, y: -1.4, width: 2, height: 2.1 };
/** How far below the middle of its cell a prop meets the ground. */
const FOOT = 26;
const STONE = '#a6a294';

/** @type {(shadowWidth: number, paint: Look['paint'], more?: Partial<Look>) => Look} */
const standing = (shadowWidth, paint, more) => ({
  box: BOX,
  variants: 1,
  paint(pen, variant, colour) {
    pen.translate(0, FOOT);
    blob(pen, '#10181050', shadowWidth / 3, 0, shadowWidth, shadowWidth / 2.4);
    paint(pen, variant, colour);
  },
  ...more,
});

/** @type {(paint: (pen: Pen, variant: number) => void, size: number, sunk?: number) => Look} */
const plant = (paint, size, sunk = 0) =>
  standing(
    0.55 * size,
    (pen, variant) => {
      pen.translate(0, sunk);
      pen.scale(size, size);
      paint(pen, variant);
    },
    { variants: TREE_VARIANTS },
  );

/** @type {(pen: Pen, glass: string) => void} */
const lamp = (pen, glass) => {
  rod(pen, '#4a4e58', 6, 'M0 0V-78M-8 0H8');
  shape(pen, glass, 'M-8 -78L-13 -104H13L8 -78Z');
  shape(pen, '#4a4e58', 'M-17 -104L0 -118L17 -104Z');
};

/** @param {Pen} pen */
const torch = (pen) => {
  rod(pen, WOOD, 6, 'M0 0V-58');
  shape(pen, LEATHER, 'M-6 -54L-10 -70H10L6 -54Z');
};

/** @param {Pen} pen */
const logs = (pen) => {
  rod(pen, LEATHER, 9, 'M-22 2L20 -12M22 2L-20 -12');
  for (const x of [-30, -11, 11, 30]) shape(pen, STONE, disc(x, 12 - Math.abs(x) / 3, 6));
};

/** @type {(base: (pen: Pen) => void, y: number, height: number) => Look} */
const alight = (base, y, height) =>
  standing(
    16,
    (pen, frame) => {
      base(pen);
      flame(pen, 0, y, height, frame);
    },
    { variants: FLAME_FRAMES, animated: true },
  );

const MARKER = standing(28, (pen, _, colour = STONE) => {
  shape(pen, colour, 'M-22 2L-18 -52L0 -66L18 -52L22 2Q0 10 -22 2Z');
  patch(pen, '#00000038', 'M0 -66L18 -52L22 2Q14 5 6 6Z');
});

/** @type {Map<string, Look>} */
const LOOKS = new Map(
  Object.entries({
    tree: plant(broadleaf, 100),
    pine: plant(pine, 100),
    bush: plant(broadleaf, 58, 8),
    lamp: standing(16, (pen) => lamp(pen, '#5c6874')),
    torch: standing(16, torch),
    campfire: standing(16, logs),
    rock: standing(42, (pen, _, colour = STONE) => {
      shape(pen, colour, 'M-40 0L-34 -32L-10 -54L22 -46L40 -18L36 4Q0 14 -40 0Z');
      patch(pen, '#00000038', 'M22 -46L40 -18L36 4Q20 8 4 8L12 -22Z');
      patch(pen, '#ffffff38', 'M-34 -32L-10 -54L22 -46L-6 -34Z');
    }),
    crate: standing(36, (pen, _, colour = WOOD) => {
      shape(pen, colour, 'M-29 6V-62H29V6Z');
      patch(pen, '#ffffff40', 'M-29 -62H29V-42H-29Z');
      patch(pen, '#00000048', 'M-29 -42H29V6H-29ZM-22 -35V-6L14 -35ZM22 -30L-14 -1H22Z');
    }),
    barrel: standing(30, (pen, _, colour = WOOD) => {
      shape(pen, colour, 'M-19 2Q-30 -26 -19 -54H19Q30 -26 19 2Q0 10 -19 2Z');
      patch(pen, '#4a4e58', 'M-23 -42Q0 -35 23 -42V-36Q0 -29 -23 -36ZM-23 -16Q0 -9 23 -16V-10Q0 -3 -23 -10Z');
      blob(pen, LEATHER, 0, -53, 18, 6);
    }),
    haystack: standing(44, (pen, _, colour = '#e0be5c') => {
      shape(pen, colour, 'M-42 2Q-42 -62 0 -76Q42 -62 42 2Q0 16 -42 2Z');
      patch(pen, '#7a541c50', 'M0 -76Q42 -62 42 2Q30 6 16 8Q28 -40 0 -76M-39 -26Q0 -12 39 -26V-21Q0 -7 -39 -21');
    }),
    fence: standing(30, (pen, _, colour = WOOD) => {
      rod(pen, colour, 6, 'M-48 -34H48M-48 -16H48');
      rod(pen, colour, 8, 'M-28 0V-46M28 0V-46');
    }),
    well: standing(42, (pen) => {
      shape(pen, STONE, 'M-34 -26V0Q0 18 34 0V-26Q0 -46 -34 -26Z');
      blob(pen, '#244c68', 0, -24, 25, 8);
      rod(pen, WOOD, 5, 'M-30 -22V-76M30 -22V-76');
      rod(pen, IRON, 1, 'M0 -72V-44');
      shape(pen, '#b4583c', 'M-44 -68L-26 -98H26L44 -68Z');
    }),
    bell: standing(46, (pen, _, colour = GOLD) => {
      rod(pen, WOOD, 8, 'M-40 2V-128M40 2V-128M-50 -124H50');
      shape(pen, IRON, disc(0, -46, 6));
      shape(pen, colour, 'M-28 -50Q-18 -62 -17 -92Q-14 -116 0 -116Q14 -116 17 -92Q18 -62 28 -50Z');
      patch(pen, '#00000038', 'M4 -116Q15 -114 17 -92Q18 -62 28 -50H12Q10 -90 4 -116');
    }),
    grave: standing(20, (pen, _, colour = STONE) => {
      shape(pen, colour, 'M-16 2V-30Q0 -54 16 -30V2Z');
      patch(pen, '#00000058', 'M-2 -34H2V-10H-2ZM-8 -28H8V-24H-8Z');
    }),
    tent: standing(52, (pen, _, colour = '#d8ccaa') => {
      shape(pen, colour, 'M-52 6L0 -84L52 6Z');
      patch(pen, '#00000030', 'M0 -84L52 6H22Z');
      patch(pen, INK, 'M-15 6L0 -44L13 6Z');
    }),
  }),
);

/** @type {Map<string, Look>} */
const LIT_LOOKS = new Map(
  Object.entries({
    lamp: standing(16, (pen, _, colour = '#ffe9a0') => lamp(pen, colour)),
    torch: alight(torch, -66, 46),
    campfire: alight(logs, -2, 62),
  }),
);

/**
 * @param {string} word
 * @param {boolean} lit
 */
export function propLook(word, lit) {
  return (lit ? LIT_LOOKS.get(word) : undefined) ?? LOOKS.get(word) ?? MARKER;
}
