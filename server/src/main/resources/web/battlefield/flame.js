import { TURN } from '../canvas.js';
import { patch } from '../ink.js';

/** @import { Pen } from '../canvas.js' */

export const FLAME_FRAMES = 6;

/**
 * A tongue of fire whose base is at a place, in hundredths of a cell.
 * @type {(pen: Pen, x: number, y: number, height: number, frame: number) => void}
 */
export const flame = (pen, x, y, height, frame) => {
  const phase = (TURN * frame) / FLAME_FRAMES;
  for (const [layer, colour] of ['#e8481ce0', '#ff9a2c', '#ffeb9a'].entries()) {
    const tall = height * (1 - 0.29 * layer) * (1 + 0.13 * Math.sin(phase + layer));
    const half = height * (0.3 - 0.085 * layer);
    const tip = x + 0.16 * tall * Math.cos(phase - layer);
    const belly = y - 0.4 * tall;
    patch(
      pen,
      colour,
      `M${tip} ${y - tall}Q${x + 0.3 * half} ${y - 0.7 * tall} ${x + half} ${belly}Q${x + 1.3 * half} ${y} ${x} ${y}Q${x - 1.3 * half} ${y} ${x - half} ${belly}Q${x - 0.2 * half} ${y - 0.6 * tall} ${tip} ${y - tall}`,
    );
  }
};
