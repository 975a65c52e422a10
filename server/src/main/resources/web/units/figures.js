// Paints a unit facing right, with its feet at the origin, in hundredths of a cell.
import { blob } from '../canvas.js';
import { GOLD, INK, IRON, LEATHER, WOOD, disc, patch, placed, rod, shape } from '../ink.js';

/** @import { Pen } from '../canvas.js' */
/** @import { Livery } from './liveries.js' */
/** @import { Role } from './roles.js' */

/**
 * @typedef {object} Look
 * @property {Livery} livery
 * @property {string} trim tells apart kinds of one role
 * @property {boolean} armoured
 * @property {number} stride -1, 0 or 1
 * @property {boolean} striking
 */
/** @typedef {(pen: Pen, look: Look) => void} Figure */

const SKIN = '#f0c49a';
const STEEL = '#d5dce4';
const LINEN = '#efe6cc';

/** @type {Figure} */
const legs = (pen, { stride }) => rod(pen, LEATHER, 10, `M-8 -24L${-9 + 13 * stride} -3M8 -24L${9 - 13 * stride} -3`);

/** @type {Figure} */
const body = (pen, { livery, trim }) => {
  shape(pen, livery.main, 'M-17 -62Q0 -69 17 -62L22 -22Q0 -15 -22 -22Z');
  patch(pen, livery.dark, 'M8 -65L17 -62L22 -22Q14 -19 7 -19Q12 -42 8 -65');
  patch(pen, trim, 'M-20 -38H20L21 -32H-21Z');
  shape(pen, SKIN, disc(2, -78, 16));
  blob(pen, INK, 11, -76, 2.6, 3.2);
};

/** @type {Figure} */
const helmet = (pen, { armoured, livery }) => {
  shape(pen, livery.main, 'M8 -96Q2 -120 -25 -106Q-24 -94 -12 -88Z');
  shape(pen, armoured ? STEEL : IRON, 'M-15 -70V-82Q-13 -98 2 -98Q18 -97 20 -83H2L-2 -70Z');
  blob(pen, '#ffffffb0', -3, -91, 5, 3);
};

/** @type {Figure} */
const shield = (pen, { livery, trim }) => {
  shape(pen, livery.dark, 'M-31 -60H3V-38Q1 -21 -14 -14Q-29 -21 -31 -38Z');
  patch(pen, livery.main, 'M-27 -56H-1V-38Q-3 -25 -14 -19Q-25 -25 -27 -38Z');
  patch(pen, livery.light, 'M-27 -56H-14V-19Q-25 -25 -27 -38Z');
  blob(pen, trim, -14, -41, 4.5);
};

/** @type {(pen: Pen, look: Look, length: number) => void} */
const sword = (pen, { striking }, length) =>
  placed(pen, striking ? 30 : 25, -42, striking ? 88 : 16, () => {
    shape(pen, STEEL, `M-4 -8V${8 - length}L0 ${-length}L4 ${8 - length}V-8Z`);
    rod(pen, GOLD, 4, 'M-8 -7H8');
    shape(pen, SKIN, disc(0, 1, 5));
  });

/** @type {Figure} */
const footman = (pen, look) => {
  for (const part of [legs, body, helmet, shield]) part(pen, look);
  sword(pen, look, 56);
};

/** @type {Figure} */
const champion = (pen, look) => {
  rod(pen, WOOD, 4, 'M-22 -30V-146');
  shape(pen, look.livery.main, 'M-24 -144H-68L-56 -130L-68 -116H-24Z');
  blob(pen, GOLD, -39, -130, 7);
  shape(pen, look.livery.dark, `M-12 -66Q-40 -50 ${-46 + 4 * look.stride} -8Q-20 -2 4 -14Z`);
  legs(pen, look);
  body(pen, look);
  shape(pen, STEEL, disc(-13, -58, 10));
  shape(pen, GOLD, 'M-14 -86L-17 -106L-7 -97L2 -110L11 -97L21 -106L18 -86Z');
  sword(pen, look, 72);
};

/** @type {Figure} */
const archer = (pen, look) => {
  rod(pen, '#f4f0e0', 5, 'M-24 -68L-30 -80');
  rod(pen, LEATHER, 10, 'M-15 -40L-24 -66');
  legs(pen, look);
  body(pen, look);
  shape(pen, look.livery.main, 'M19 -86Q10 -102 -6 -98L-27 -99Q-17 -86 -16 -66L0 -63Q-4 -86 19 -86Z');
  placed(pen, 22, -50, look.striking ? -18 : 8, () => {
    pen.strokeStyle = '#f4f0e0';
    pen.lineWidth = 2;
    pen.stroke(new Path2D(`M4 -36L${look.striking ? -16 : 4} 0L4 36`));
    rod(pen, '#d09a54', 5, 'M4 -36Q34 0 4 36');
    shape(pen, SKIN, disc(17, 0, 4));
  });
};

/** @type {Figure} */
const skirmisher = (pen, look) => {
  legs(pen, look);
  body(pen, look);
  shape(pen, LEATHER, 'M-14 -76Q-17 -96 2 -96Q17 -95 18 -86Z');
  rod(pen, look.livery.light, 5, 'M17 -86L-14 -82L-29 -74');
  shape(pen, look.livery.light, disc(-14, -42, 13));
  blob(pen, IRON, -14, -42, 5);
  placed(pen, look.striking ? 34 : 22, -56, look.striking ? 84 : 32, () => {
    rod(pen, WOOD, 4, 'M0 34V-44');
    shape(pen, STEEL, 'M-5 -44L0 -62L5 -44Z');
    shape(pen, SKIN, disc(0, 0, 5));
  });
};

/** @type {Figure} */
const mage = (pen, look) => {
  shape(pen, look.livery.dark, `M-20 -36L${-27 + 3 * look.stride} -2H${27 + 3 * look.stride}L20 -36Z`);
  body(pen, look);
  shape(pen, look.livery.main, 'M-24 -83L-11 -91L-10 -126L15 -92L28 -86Z');
  placed(pen, 28, -42, look.striking ? 36 : 4, () => {
    rod(pen, WOOD, 4, 'M0 38V-50');
    shape(pen, look.striking ? '#ffffff' : '#9ef0ff', disc(0, -56, 8));
  });
};

/** @type {Figure} */
const healer = (pen, look) => {
  shape(pen, LINEN, `M-17 -64H17L${26 + 3 * look.stride} -2H${-26 + 3 * look.stride}Z`);
  patch(pen, look.livery.main, 'M-7 -64H8L11 -2H-9Z');
  shape(pen, LINEN, 'M-19 -62Q-24 -100 2 -100Q22 -98 21 -78L16 -62Z');
  shape(pen, SKIN, disc(7, -78, 10));
  blob(pen, INK, 11, -78, 2.4, 3);
  placed(pen, 28, -42, look.striking ? 36 : 4, () => {
    rod(pen, WOOD, 4, 'M0 38V-46');
    rod(pen, '#8cf0a0', 6, 'M0 -46V-66M-9 -56H9');
  });
};

/** @type {Figure} */
const villager = (pen, look) => {
  legs(pen, look);
  body(pen, look);
  shape(pen, '#dcc070', 'M-24 -83L-10 -90Q2 -106 14 -90L28 -83Z');
};

/** @type {Figure} */
const rider = (pen, look) => {
  const [coat, step] = ['#e9e2d2', 12 * look.stride];
  rod(pen, '#5a4a3c', 7, 'M-40 -46Q-54 -44 -54 -22');
  rod(pen, '#b8ae9c', 7, `M-22 -28L${-20 - step} -2M16 -28L${14 + step} -2`);
  rod(pen, coat, 8, `M-33 -28L${-35 + step} -1M27 -28L${29 - step} -1`);
  shape(pen, coat, 'M14 -52Q22 -76 36 -80L38 -89L44 -78L61 -60Q59 -51 50 -53L40 -58L36 -32Z');
  rod(pen, '#5a4a3c', 4, 'M16 -58Q22 -76 33 -80');
  blob(pen, INK, 45, -69, 2.4);
  shape(pen, look.livery.main, 'M-42 -44Q-40 -56 -24 -55H18L37 -44L36 -20H-42Z');
  patch(pen, look.livery.dark, 'M-42 -33H36V-20H-42Z');
  patch(pen, look.trim, 'M-42 -25H36V-20H-42Z');
  placed(pen, -5, -36, 0, () => {
    pen.scale(0.8, 0.8);
    for (const part of [body, helmet, shield]) part(pen, look);
  });
  placed(pen, 12, -66, look.striking ? 96 : 24, () => {
    shape(pen, look.livery.light, 'M0 -60L-20 -54L0 -46Z');
    rod(pen, WOOD, 4, 'M0 18V-62');
    shape(pen, STEEL, 'M-4 -62L0 -76L4 -62Z');
  });
};

/** @type {(pen: Pen, stride: number) => void} */
const wheels = (pen, stride) => {
  for (const axle of [-26, 26]) {
    shape(pen, LEATHER, disc(axle, -11, 12));
    blob(pen, '#c8955a', axle, -11, 8);
    placed(pen, axle, -11, 30 * stride, () => patch(pen, LEATHER, 'M-9 -1.5H9V1.5H-9ZM-1.5 -9H1.5V9H-1.5Z'));
  }
};

/** @type {Figure} */
const catapult = (pen, { livery, striking, stride }) => {
  placed(pen, 2, -24, striking ? 12 : -56, () => {
    rod(pen, '#c8955a', 6, 'M0 0V-56');
    shape(pen, LEATHER, 'M2 -72Q-16 -62 2 -50Z');
    if (!striking) shape(pen, IRON, disc(7, -61, 8));
  });
  rod(pen, WOOD, 6, 'M-4 -20L16 -56L34 -20M16 -56V-84');
  shape(pen, livery.main, 'M18 -86L44 -77L18 -67Z');
  shape(pen, livery.main, 'M-44 -28H44V-14H-44Z');
  wheels(pen, stride);
};

/** @type {Figure} */
const tower = (pen, { livery, trim, striking }) => {
  rod(pen, WOOD, 3, 'M0 -92V-136');
  shape(pen, livery.main, 'M2 -136L34 -125L2 -114Z');
  shape(pen, '#b4b0a4', 'M-31 0L-26 -72L-34 -80V-102H-20V-92H-7V-102H7V-92H20V-102H34V-80L26 -72L31 0Q0 10 -31 0Z');
  patch(pen, '#00000030', 'M12 -72H26L31 0Q22 3 13 4Z');
  patch(pen, livery.main, 'M-15 -72H15V-36L0 -27L-15 -36Z');
  blob(pen, trim, 0, -52, 6);
  patch(pen, striking ? GOLD : INK, 'M-8 5V-12Q0 -23 8 -12V5Z');
};

/** @type {Figure} */
const wagon = (pen, { livery, stride }) => {
  rod(pen, WOOD, 4, 'M36 -26L64 -18');
  shape(pen, LINEN, 'M-44 -40Q-50 -96 -26 -98H22Q46 -96 40 -40Z');
  patch(pen, livery.main, 'M-26 -98H-14Q-22 -76 -19 -40H-32Q-36 -80 -26 -98M6 -98H18Q13 -76 16 -40H3Q0 -80 6 -98');
  shape(pen, WOOD, 'M-48 -42H44L40 -20H-44Z');
  wheels(pen, stride);
};

/** @type {Figure} */
const cottage = (pen, { livery }) => {
  shape(pen, '#e2d4b0', 'M-42 4V-52H42V4Z');
  shape(pen, livery.main, 'M-52 -46L-32 -100H32L52 -46Z');
  patch(pen, livery.dark, 'M14 -100H32L52 -46H24Z');
  shape(pen, LEATHER, 'M-26 3V-32H-6V3Z');
  shape(pen, GOLD, 'M12 -32H28V-18H12Z');
};

/** @type {Figure} */
const beast = (pen, { livery, stride, striking }) => {
  const [coat, step] = ['#8d8a86', 10 * stride];
  rod(pen, coat, 9, 'M-34 -40Q-50 -42 -56 -26');
  rod(pen, '#625f5c', 7, `M-18 -26L${-16 - step} -2M14 -26L${12 + step} -2`);
  rod(pen, coat, 8, `M-28 -26L${-31 + step} -1M22 -26L${25 - step} -1`);
  shape(pen, coat, 'M-36 -38Q-34 -50 -16 -48L16 -55Q34 -44 28 -22Q0 -17 -34 -24Z');
  placed(pen, striking ? 32 : 24, -48, striking ? 14 : 0, () => {
    shape(pen, coat, 'M-8 6L-6 -14L-3 -28L7 -16L16 -12L32 -4L29 5L8 10Z');
    rod(pen, livery.main, 7, 'M-9 -6L3 13');
    blob(pen, GOLD, 12, -7, 2.6);
  });
};

/** @type {Figure} */
const ghoul = (pen, { livery, trim, stride, striking }) => {
  const [flesh, reach] = ['#a4b88c', striking ? 12 : 3 * stride];
  rod(pen, '#4a4640', 9, `M-8 -24L${-10 + 9 * stride} -3M6 -24L${7 - 9 * stride} -3`);
  rod(pen, '#7c9068', 6, `M8 -58L${40 + reach} -62`);
  shape(pen, livery.dark, 'M-10 -62Q4 -72 18 -60L17 -20L9 -27L2 -17L-6 -26L-19 -20Z');
  patch(pen, trim, 'M-15 -38H17V-34H-16Z');
  shape(pen, flesh, disc(12, -74, 14));
  blob(pen, INK, 19, -76, 4);
  blob(pen, livery.light, 20, -76, 1.8);
  patch(pen, INK, 'M14 -67H24L20 -62Z');
  rod(pen, flesh, 6, `M2 -54L${36 + 2 * reach} ${striking ? -58 : -48}`);
};

/** @type {Record<Role, Figure>} */
const FIGURES = {
  footman,
  champion,
  archer,
  skirmisher,
  mage,
  healer,
  villager,
  rider,
  catapult,
  tower,
  wagon,
  cottage,
  beast,
  ghoul,
};

/**
 * @param {Pen} pen
 * @param {Role} role
 * @param {Look} look
 */
export function paintFigure(pen, role, look) {
  pen.lineJoin = pen.lineCap = 'round';
  FIGURES[role](pen, look);
}
