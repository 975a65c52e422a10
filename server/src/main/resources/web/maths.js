/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Rect */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/**
 * 0 up to `from`, 1 from `to` on, and a straight line between.
 * @type {(value: number, from: number, to: number) => number}
 */
export const ramp = (value, from, to) => (value <= from ? 0 : value >= to ? 1 : (value - from) / (to - from));

/** @type {(a: Point, b: Point) => Rect} */
export const between = (a, b) => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y),
});

/** @type {(rect: Rect, point: Point, margin?: number) => boolean} */
export const contains = (rect, { x, y }, margin = 0) =>
  x >= rect.x - margin &&
  x <= rect.x + rect.width + margin &&
  y >= rect.y - margin &&
  y <= rect.y + rect.height + margin;

/**
 * Averages each value of a grid with its neighbours, weighted 1 2 1 on each axis.
 * @param {Float32Array} values
 * @param {number} width
 */
export function blurred(values, width) {
  const across = new Float32Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const x = i % width;
    across[i] = (values[x > 0 ? i - 1 : i] + 2 * values[i] + values[x < width - 1 ? i + 1 : i]) / 4;
  }
  const down = new Float32Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const below = i + width < values.length ? i + width : i;
    down[i] = (across[i >= width ? i - width : i] + 2 * across[i] + across[below]) / 4;
  }
  return down;
}

/** @type {(outer: Rect, inner: Rect) => boolean} */
export const covers = (outer, inner) =>
  contains(outer, inner) && contains(outer, { x: inner.x + inner.width, y: inner.y + inner.height });

/** @type {(a: Rect, b: Rect) => boolean} */
export const overlaps = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @type {(rect: Rect, margin: number) => Rect} */
export const grown = ({ x, y, width, height }, margin) => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(place: Point) => Rect} */
export const cellAt = ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 });

/** @type {(rect: Rect) => Point} */
export const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @type {(a: Point, b: Point) => boolean} */
export const sameCell = (a, b) => Math.floor(a.x) === Math.floor(b.x) && Math.floor(a.y) === Math.floor(b.y);

/**
 * The top-left corners of the squares of a grid that overlap a rectangle, row by row.
 * @param {Rect} rect
 * @param {number} side of a square
 */
export function squaresIn(rect, side) {
  const corners = [];
  for (let y = Math.floor(rect.y / side) * side; y < rect.y + rect.height; y += side) {
    for (let x = Math.floor(rect.x / side) * side; x < rect.x + rect.width; x += side) corners.push({ x, y });
  }
  return corners;
}
