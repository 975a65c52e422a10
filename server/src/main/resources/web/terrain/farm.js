// Paints the grounds of a village, a cell at a time. Each joins up with its neighbours of the same ground.
import { blob, box, line } from '../canvas.js';
import { dice } from './noise.js';

/** @import { Painter } from './features.js' */

const EAVES = 0.68;
const TIMBER = '#54391f';
/** A larger roof is drawn with its ridge within this many cells of an edge. */
const MAX_ROOF_CELLS = 8;

/** @type {Painter} */
export const furrows = (pen, x, y) => {
  for (let row = 0; row < 3; row++) {
    const v = y + (row + 0.6) / 3;
    box(pen, '#5c44264c', x, v, 1, 0.08);
    for (let i = 0; i < 4; i++) {
      const u = x + (i + dice(x, y, 4 * row + i)) / 4;
      line(pen, i % 2 ? '#dcc46c' : '#b8b058', 0.04, u - 0.05, v - 0.15, u, v, u + 0.05, v - 0.18);
    }
  }
};

/** @type {Painter} */
export const fence = (pen, x, y, land) => {
  const joins = (/** @type {number} */ dx, /** @type {number} */ dy) => land.at(x + dx, y + dy).features === 'fence';
  const [u, v] = [x + 0.5, y + 0.7];
  blob(pen, '#10201845', u + 0.12, v, 0.2, 0.08);
  if (joins(0, -1)) line(pen, '#8a6236', 0.09, u, v - 1, u, v - 0.3);
  const alone = !joins(0, -1) && !joins(0, 1);
  const [from, to] = [joins(-1, 0) || alone ? x : u, joins(1, 0) || alone ? x + 1 : u];
  for (const rail of [0.4, 0.2]) box(pen, '#a87c48', from, v - rail, to - from, 0.08);
  box(pen, TIMBER, u - 0.07, v - 0.54, 0.14, 0.54);
  box(pen, '#c49c64', u - 0.07, v - 0.56, 0.14, 0.07);
};

/** @type {Painter} */
export const house = (pen, x, y, land) => {
  const cellsTo = (/** @type {number} */ dx, /** @type {number} */ dy) => {
    let cells = 0;
    while (cells < MAX_ROOF_CELLS && land.at(x + (cells + 1) * dx, y + (cells + 1) * dy).features === 'house') cells++;
    return cells;
  };
  const [left, right, above, below] = [cellsTo(-1, 0), cellsTo(1, 0), cellsTo(0, -1), cellsTo(0, 1)];
  if (below === 0) front(pen, x, y, left === Math.floor((left + right) / 2));

  const hue = [12, 20, 38][Math.floor(3 * dice(x - left, y - above))];
  const ridge = Math.round(0.4 * 4 * (above + below + 1));
  const [from, width] = [x - (left ? 0 : 0.08), 1 + (left ? 0 : 0.08) + (right ? 0.02 : 0.08)];
  for (let row = 0; row < 4; row++) {
    const [course, top] = [4 * above + row, y - EAVES + row / 4];
    const light = course < ridge ? 52 : 40;
    box(pen, `hsl(${hue} 44% ${light - 11}%)`, from, top, width, 0.27);
    for (let i = 0; i < 4; i++) {
      const colour = `hsl(${hue} 46% ${light + 7 * dice(x, y, 4 * row + i) - 3}%)`;
      box(pen, colour, from + (i * width) / 4, top, width / 4 - 0.025, 0.21);
    }
    if (course === ridge) box(pen, `hsl(${hue} 36% 66%)`, from, top - 0.04, width, 0.1);
  }
  if (left === 0) box(pen, TIMBER, from, y - EAVES, 0.06, 1.02);
  if (right === 0) box(pen, TIMBER, x + 1.02, y - EAVES, 0.06, 1.02);
};

/** @type {(pen: CanvasRenderingContext2D, x: number, y: number, hasDoor: boolean) => void} */
const front = (pen, x, y, hasDoor) => {
  const top = y + 1 - EAVES;
  box(pen, '#e2d4b0', x, top, 1, EAVES);
  box(pen, '#00000040', x, top, 1, 0.12);
  for (const post of [0, 0.95]) box(pen, TIMBER, x + post, top, 0.05, EAVES);
  box(pen, '#7e7c72', x, y + 0.92, 1, 0.08);
  box(pen, TIMBER, x + 0.32, top + 0.18, 0.36, hasDoor ? EAVES - 0.18 : 0.3);
  if (!hasDoor) for (const pane of [0.36, 0.52]) box(pen, '#f4d47c', x + pane, top + 0.22, 0.12, 0.22);
};
