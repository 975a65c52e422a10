// Paints the ground pixel by pixel. Each cell gives a few numbers (colour, wetness, depth, paving), which are blended
// between cell centres and roughened by noise. Cutting those smooth fields at a level turns square cells into
// winding shores and roads, which still stay within a fraction of a cell of the truth.
import { blurred, mix, ramp } from '../maths.js';
import { dice, noise } from './noise.js';

/** @import { Land } from './land.js' */

/** As far as the blurs reach, and one more to blend with. */
const MARGIN_CELLS = 4;
const SAND = [206, 190, 138];
const ROAD = [190, 164, 116];
const FOAM = [226, 242, 236];
const SHALLOWS = [112, 180, 178];
const DEEPS = [36, 100, 148];

/**
 * A square picture whose top-left corner is at a cell's.
 * @param {Land} land
 * @param {{left: number, top: number, cells: number, pixelsPerCell: number}} tile
 * @param {boolean} featuresFollow without features, the soil takes their colour
 */
export function paintSoil(land, { left, top, cells, pixelsPerCell }, featuresFollow) {
  const side = cells + 2 * MARGIN_CELLS;
  const { red, green, blue, wet, depth, paved } = survey(
    land,
    left - MARGIN_CELLS,
    top - MARGIN_CELLS,
    side,
    featuresFollow,
  );
  const image = new ImageData(cells * pixelsPerCell, cells * pixelsPerCell);
  const { data, width } = image;
  const detail = ramp(pixelsPerCell, 2, 16);
  const pixel = new Float32Array(3);

  for (let row = 0, out = 0; row < width; row++) {
    const y = top + (row + 0.5) / pixelsPerCell;
    for (let column = 0; column < width; column++, out += 4) {
      const x = left + (column + 0.5) / pixelsPerCell;
      const gridX = x - left + MARGIN_CELLS - 0.5;
      const gridY = y - top + MARGIN_CELLS - 0.5;
      const cell = (gridY | 0) * side + (gridX | 0);
      const u = gridX - (gridX | 0);
      const v = gridY - (gridY | 0);
      const patches = noise(x * 0.09 + y * 0.04, y * 0.11) + 0.5 * noise(x * 0.37, y * 0.33 + x * 0.13);
      const clumps = detail * (noise(x * 1.3 + y * 0.5, y * 1.7) + 0.5 * noise(x * 4.3, y * 5.1 + x * 1.1));

      pixel[0] = blend(red, cell, side, u, v) + 26 * patches + 9 * clumps;
      pixel[1] = blend(green, cell, side, u, v) + 15 * patches + 11 * clumps;
      pixel[2] = blend(blue, cell, side, u, v) + 6 * patches + 5 * clumps;
      const paving = blend(paved, cell, side, u, v);
      if (paving > 0.1) pave(pixel, paving + 0.16 * clumps, clumps);
      const wetness = blend(wet, cell, side, u, v);
      if (wetness > 0.02) {
        flood(pixel, wetness + 0.08 * clumps, blend(depth, cell, side, u, v) + 0.12 * patches, x, y, detail);
      }

      const grain = wetness > 0.5 ? 0 : 9 * (dice(column, row) - 0.5);
      data[out] = pixel[0] + grain;
      data[out + 1] = pixel[1] + grain;
      data[out + 2] = pixel[2] + grain;
      data[out + 3] = 255;
    }
  }
  return image;
}

/** @type {(land: Land, left: number, top: number, side: number, featuresFollow: boolean) => Record<string, Float32Array>} */
const survey = (land, left, top, side, featuresFollow) => {
  const [red, green, blue, wet, depth, paved] = Array.from({ length: 6 }, () => new Float32Array(side * side));
  for (let i = 0; i < side * side; i++) {
    const x = left + (i % side);
    const y = top + Math.floor(i / side);
    const surface = land.at(x, y);
    const colour = featuresFollow || surface.depth > 0 ? surface.soil : surface.afar;
    const light = featuresFollow ? 1 : relief(land, x, y);
    red[i] = light * colour[0];
    green[i] = light * colour[1];
    blue[i] = light * colour[2];
    wet[i] = surface.depth > 0 ? 1 : 0;
    depth[i] = surface.depth;
    paved[i] = surface.paved ? 1 : 0;
  }
  // Half blurred: stairs become slopes, and a single cell still passes the level of one half.
  const rounded = (/** @type {Float32Array} */ field) =>
    blurred(field, side).map((soft, i) => mix(soft, field[i], 0.42));
  return { red, green, blue, wet: rounded(wet), paved: rounded(paved), depth: blurred(blurred(depth, side), side) };
};

/**
 * From afar, what is tall shows by a lit edge on one side and a shadow on the other.
 * @type {(land: Land, x: number, y: number) => number}
 */
const relief = (land, x, y) => {
  const { tall } = land.at(x, y);
  if (tall) return land.at(x - 1, y - 1).tall ? 0.94 + 0.12 * dice(x, y) : 1.22;
  return land.at(x - 1, y - 1).tall ? 0.55 : land.at(x - 2, y - 2).tall ? 0.78 : 1;
};

/** @type {(field: Float32Array, cell: number, side: number, u: number, v: number) => number} */
const blend = (field, cell, side, u, v) =>
  mix(mix(field[cell], field[cell + 1], u), mix(field[cell + side], field[cell + side + 1], u), v);

/** @type {(pixel: Float32Array, colour: number[], share: number, light?: number) => void} */
const cover = (pixel, colour, share, light = 0) => {
  for (let i = 0; i < 3; i++) pixel[i] += (colour[i] + light - pixel[i]) * share;
};

/** @type {(pixel: Float32Array, paving: number, clumps: number) => void} */
const pave = (pixel, paving, clumps) => {
  const verge = 1 - ramp(paving, 0.45, 0.8);
  cover(pixel, ROAD, 0.25 * ramp(paving, 0.15, 0.45) + 0.75 * ramp(paving, 0.42, 0.5), 12 * clumps - 24 * verge);
};

/** @type {(pixel: Float32Array, wetness: number, depth: number, x: number, y: number, detail: number) => void} */
const flood = (pixel, wetness, depth, x, y, detail) => {
  cover(pixel, SAND, ramp(wetness, 0.1, 0.24), -38 * ramp(wetness, 0.34, 0.5));
  if (wetness < 0.48) return;
  const water = ramp(wetness, 0.48, 0.52);
  const swell = detail * (noise(x * 0.9 + y * 0.3, y * 2.6) + 0.5 * noise(x * 2.3, y * 5.3));
  cover(pixel, SHALLOWS, water, 10 * swell);
  cover(pixel, DEEPS, water * ramp(depth, 0.25, 0.95), 14 * swell);
  const surf = 1 - ramp(wetness, 0.53, 0.62);
  cover(pixel, FOAM, water * Math.max(0.75 * surf, 0.3 * ramp(swell, 0.38, 0.5)));
};
