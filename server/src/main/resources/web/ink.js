// The outlined style of units and props, in hundredths of a cell. Shapes are SVG paths.

/** @import { Pen } from './canvas.js' */

export const INK = '#1d1a22';
export const IRON = '#8792a0';
export const WOOD = '#a4733f';
export const LEATHER = '#6b4a2e';
export const GOLD = '#f4c84a';

/** @type {(pen: Pen, colour: string, path: string) => void} */
export const shape = (pen, colour, path) => {
  const outline = new Path2D(path);
  pen.strokeStyle = INK;
  pen.lineWidth = 7;
  pen.stroke(outline);
  pen.fillStyle = colour;
  pen.fill(outline);
};

/** @type {(pen: Pen, colour: string, path: string) => void} */
export const patch = (pen, colour, path) => {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
};

/** @type {(pen: Pen, colour: string, width: number, path: string) => void} */
export const rod = (pen, colour, width, path) => {
  const spine = new Path2D(path);
  pen.strokeStyle = INK;
  pen.lineWidth = width + 6;
  pen.stroke(spine);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(spine);
};

/** @type {(x: number, y: number, radius: number) => string} */
export const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** @type {(pen: Pen, x: number, y: number, degrees: number, paint: () => void) => void} */
export const placed = (pen, x, y, degrees, paint) => {
  pen.save();
  pen.translate(x, y);
  pen.rotate((degrees * Math.PI) / 180);
  paint();
  pen.restore();
};
