// Paints a tree with its foot at the origin, in cells.
import { blob, line } from '../canvas.js';
import { dice } from './noise.js';

/** @import { Pen } from '../canvas.js' */

export const TREE_VARIANTS = 6;

/** @type {(pen: Pen, variant: number) => void} */
export const broadleaf = (pen, variant) => {
  const hue = [104, 96, 112, 88, 118, 76][variant];
  line(pen, '#54391f', 0.16, 0, 0, 0, -0.5);
  for (let tier = 0; tier < 4; tier++) {
    const reach = 0.44 - 0.075 * tier;
    for (let i = 0; i < 8; i++) {
      const angle = i * 0.79 + dice(variant, i, tier);
      const x = reach * Math.cos(angle) - 0.05 * tier;
      const y = 0.85 * reach * Math.sin(angle) - 0.72 - 0.07 * tier;
      blob(pen, `hsl(${hue + 14 - 8 * tier} 42% ${18 + 7.5 * tier}%)`, x, y, 0.3 - 0.055 * tier);
    }
    if (tier < 3) blob(pen, pen.fillStyle.toString(), -0.05 * tier, -0.72 - 0.07 * tier, reach);
  }
};

/** @type {(pen: Pen, variant: number) => void} */
export const pine = (pen, variant) => {
  line(pen, '#46301c', 0.14, 0, 0, 0, -0.4);
  for (let tier = 0; tier < 3; tier++) {
    const [half, foot] = [0.62 - 0.15 * tier, -0.18 - 0.36 * tier];
    for (const [edge, light] of [
      [half, 17],
      [0.05, 26],
    ]) {
      pen.fillStyle = `hsl(${158 - 4 * variant} 36% ${light + 3 * tier + (variant % 3)}%)`;
      pen.fill(
        new Path2D(`M0 ${foot - 0.68}L${-half} ${foot}Q${(edge - half) / 2} ${foot + 0.16} ${edge} ${foot + 0.05}Z`),
      );
    }
  }
};
