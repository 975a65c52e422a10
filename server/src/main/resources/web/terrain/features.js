// Paints what stands on the ground, in cells. The sun is at the upper left.
import { blob, box, line, sheet } from '../canvas.js';
import { fence, furrows, house } from './farm.js';
import { dice } from './noise.js';
import { TREE_VARIANTS, broadleaf, pine } from './trees.js';

/** @import { Pen } from '../canvas.js' */
/** @import { Land } from './land.js' */
/** @import { Surface } from './surfaces.js' */
/** @typedef {(pen: Pen, x: number, y: number, land: Land) => void} Painter */

/** How far a feature or its shadow reaches from its cell. */
const REACH_CELLS = 2;
const SHADOW = '#10201845';
const WALL_HEIGHT = 0.45;
const FLOWERS = ['#f4f0dc', '#f2d660', '#d8b4e8'];
const TREE_PIXELS = 128;

/**
 * @param {Pen} pen
 * @param {Land} land
 * @param {{left: number, top: number, cells: number, pixelsPerCell: number}} tile
 */
export function paintFeatures(pen, land, { left, top, cells, pixelsPerCell }) {
  pen.setTransform(pixelsPerCell, 0, 0, pixelsPerCell, -left * pixelsPerCell, -top * pixelsPerCell);
  pen.lineCap = 'round';
  pen.imageSmoothingQuality = 'medium';
  for (const layer of pixelsPerCell >= 16 ? [LITTER, FLAT, STANDING] : [FLAT, STANDING]) {
    for (let y = Math.max(top - REACH_CELLS, 0); y < Math.min(top + cells + REACH_CELLS, land.height); y++) {
      for (let x = Math.max(left - REACH_CELLS, 0); x < Math.min(left + cells + REACH_CELLS, land.width); x++) {
        layer[land.at(x, y).features]?.(pen, x, y, land);
      }
    }
  }
}

/** @type {Painter} */
const tufts = (pen, x, y) => {
  const roll = dice(x, y, 1);
  const [u, v] = [x + dice(x, y, 2), y + dice(x, y, 3)];
  if (roll < 0.4) {
    const colour = roll < 0.28 ? '#3c6a2c70' : '#c4dc8470';
    line(pen, colour, 0.04, u - 0.11, v - 0.12, u - 0.04, v, u, v - 0.19, u + 0.04, v, u + 0.12, v - 0.13);
  } else if (roll > 0.965) {
    const colour = FLOWERS[Math.floor(dice(x >> 3, y >> 3) * FLOWERS.length)];
    for (let i = 0; i < 4; i++) blob(pen, colour, x + dice(x, y, 4 + i), y + dice(x, y, 8 + i), 0.045);
  }
};

/** @type {(pen: Pen, x: number, y: number, size: number) => void} */
const stone = (pen, x, y, size) => {
  blob(pen, SHADOW, x + 0.3 * size, y + 0.35 * size, 1.1 * size, 0.7 * size);
  blob(pen, '#7e7c72', x, y, size, 0.75 * size);
  blob(pen, '#b0ac9c', x - 0.18 * size, y - 0.22 * size, 0.68 * size, 0.45 * size);
};

/** @type {Painter} */
const stones = (pen, x, y) => {
  for (let i = 0; i < 2; i++) {
    const size = 0.3 * dice(x, y, i) - 0.11;
    if (size > 0.05) stone(pen, x + dice(x, y, 2 + i), y + dice(x, y, 4 + i), size);
  }
};

/** @type {Painter} */
const rocks = (pen, x, y) => {
  stone(pen, x + 0.3 + 0.4 * dice(x, y), y + 0.25 + 0.35 * dice(x, y, 2), 0.32 + 0.26 * dice(x, y, 3));
  stone(pen, x + 0.2 + 0.6 * dice(x, y, 1), y + 0.8, 0.14 + 0.18 * dice(x, y, 4));
};

/** @type {Painter} */
const cobbles = (pen, x, y) => {
  for (let i = 0; i < 4; i++) {
    const [u, v] = [x + (i & 1) / 2 + (i >> 1) / 4 - 0.1, y + (i >> 1) / 2 + 0.04];
    box(pen, `hsl(38 7% ${50 + 13 * dice(x, y, i)}% / 0.6)`, u, v, 0.43, 0.42);
  }
};

/** @type {Painter} */
const reeds = (pen, x, y) => {
  const [u, v] = [x + dice(x, y, 1), y + dice(x, y, 2)];
  blob(pen, '#3c6c7470', u, v, 0.36, 0.16);
  for (const lean of [-0.12, 0.02, 0.14]) line(pen, '#a8b468', 0.04, u + lean / 2, v, u + lean, v - 0.36);
};

/** @type {Painter} */
const planks = (pen, x, y, land) => {
  const river = (/** @type {number} */ dx, /** @type {number} */ dy) => {
    const { depth, features } = land.at(x + dx, y + dy);
    return depth > 0 && features !== 'planks';
  };
  const deck = (/** @type {number} */ dx, /** @type {number} */ dy) => land.at(x + dx, y + dy).features === 'planks';
  const span = (/** @type {number} */ dx, /** @type {number} */ dy) =>
    [-1, 1].reduce((cells, way) => {
      let steps = 1;
      while (steps < 12 && deck(way * steps * dx, way * steps * dy)) steps++;
      return cells + steps;
    }, 0);
  const eastward = span(1, 0) >= span(0, 1);
  if (river(0, 1)) box(pen, SHADOW, x, y + 1, 1, 0.4);
  box(pen, '#5c4028', x, y, 1, 1);
  for (let i = 0; i < 3; i++) {
    const colour = `hsl(32 38% ${44 + 9 * (eastward ? dice(x, i) : dice(y, i))}%)`;
    if (eastward) box(pen, colour, x + i / 3, y, 0.29, 1);
    else box(pen, colour, x, y + i / 3, 1, 0.29);
  }
  for (const way of [-1, 1]) {
    if (eastward ? deck(0, way) : deck(way, 0)) continue;
    const edge = way > 0 ? 0.84 : 0;
    if (eastward) box(pen, '#684626', x, y + edge, 1, 0.16);
    else box(pen, '#684626', x + edge, y, 0.16, 1);
    blob(pen, '#c49c64', x + (eastward ? 0.5 : edge + 0.08), y + (eastward ? edge + 0.04 : 0.5), 0.12);
  }
};

/** @type {Painter} */
const wallShadow = (pen, x, y) => box(pen, SHADOW, x + 0.375, y + 0.25, 1, 1);

/** @type {Painter} */
const wall = (pen, x, y, land) => {
  const open = (/** @type {number} */ dx, /** @type {number} */ dy) => land.at(x + dx, y + dy).features !== 'wall';
  const roof = y - WALL_HEIGHT;
  if (open(0, 1)) {
    box(pen, '#45433f', x, roof + 1, 1, WALL_HEIGHT);
    for (let i = 0; i < 4; i++) {
      const [from, length] = [
        [0, 0.62],
        [0.66, 0.3],
        [0, 0.3],
        [0.34, 0.62],
      ][i];
      box(
        pen,
        `hsl(40 5% ${(i < 2 ? 39 : 32) + 7 * dice(x, y, i)}%)`,
        x + from,
        roof + 1.02 + (i >> 1) * 0.22,
        length,
        0.18,
      );
    }
  }
  // A little too tall, or the row below would leave a seam.
  box(pen, '#7f7c76', x, roof, 1, open(0, 1) ? 1 : 1.1);
  for (let i = 0; i < 4; i++) {
    const roll = dice(x, y, 4 + i);
    const colour = roll < 0.07 ? '#8a9474' : `hsl(42 7% ${53 + 9 * roll}%)`;
    box(pen, colour, x + 0.02 + (i & 1) / 2, roof + 0.02 + (i >> 1) / 2, 0.46, 0.46);
  }
  if (open(0, -1)) box(pen, '#cfcabb', x, roof, 1, 0.09);
  if (open(-1, 0)) box(pen, '#c2bdae', x, roof, 0.08, 1);
  if (open(1, 0)) box(pen, '#605d58', x + 0.92, roof, 0.08, 1);
  if (open(0, 1)) box(pen, '#b8b3a4', x, roof + 0.94, 1, 0.06);
};

/**
 * A forest has thousands of trees, so a few are painted and then stamped.
 * @param {(pen: Pen, variant: number) => void} paint
 * @returns {Painter}
 */
function stamped(paint) {
  const stamps = Array.from({ length: TREE_VARIANTS }, (_, variant) => {
    const pen = sheet(TREE_PIXELS, TREE_PIXELS);
    pen.setTransform(TREE_PIXELS / 2, 0, 0, TREE_PIXELS / 2, 0.45 * TREE_PIXELS, 0.8 * TREE_PIXELS);
    blob(pen, SHADOW, 0.3, 0, 0.72, 0.36);
    paint(pen, variant);
    return pen.canvas;
  });
  return (pen, x, y) => {
    const size = 1.65 + 0.65 * dice(x, y, 1);
    const [footX, footY] = [x + 0.2 + 0.6 * dice(x, y, 2), y + 0.65 + 0.45 * dice(x, y, 3)];
    pen.drawImage(stamps[Math.floor(dice(x, y) * TREE_VARIANTS)], footX - 0.45 * size, footY - 0.8 * size, size, size);
  };
}

/** @typedef {Partial<Record<Surface['features'], Painter>>} Layer */
/** @type {Layer} */
const LITTER = { tufts, stones, reeds, cobbles };
/** @type {Layer} */
const FLAT = { planks, furrows, wall: wallShadow, house: wallShadow };
/** @type {Layer} */
const STANDING = { wall, house, fence, rocks, trees: stamped(broadleaf), pines: stamped(pine) };
