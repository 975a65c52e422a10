import { sheet } from '../canvas.js';
import { centreOf, clamp, distance, squaresIn } from '../maths.js';
import { PictureCache } from '../picture-cache.js';
import { paintFeatures } from './features.js';
import { paintSoil } from './soil.js';

/** @import { Pen } from '../canvas.js' */
/** @import { Rect } from '../maths.js' */
/** @import { Land } from './land.js' */

const TILE_PIXELS = 256;
/** 96 MiB. */
const MAX_TILES = 384;
/** A level has 2 to the power of its number of pixels a cell. */
const FINEST_LEVEL = 7;
const COARSEST_LEVEL_WITH_FEATURES = 3;
const MAX_STRETCH = 1.25;
const PAINT_MS_PER_FRAME = 8;

/**
 * The terrain, as square pictures at several levels of detail. A tile is painted when it first comes into view, and
 * after that only copied. A frame paints for a few milliseconds at most, from the middle outwards; a coarser picture
 * stands in for what is still missing.
 */
export class Tiles {
  /** How many tiles have ever been painted. */
  painted = 0;
  /** How many that are in view are still to be painted. */
  missing = 0;
  /** @type {PictureCache<HTMLCanvasElement>} */
  #cache = new PictureCache(MAX_TILES * TILE_PIXELS ** 2);
  #land;

  /** @param {Land} land */
  constructor(land) {
    this.#land = land;
  }

  get kept() {
    return this.#cache.size;
  }

  /**
   * @param {Pen} pen set to draw in cells
   * @param {Rect} view on the map
   */
  draw(pen, view) {
    const { a: scale, e: offsetX, f: offsetY } = pen.getTransform();
    let level = clamp(Math.ceil(Math.log2(scale / MAX_STRETCH)), 0, FINEST_LEVEL);
    let tiles = tilesIn(view, level);
    // On a huge screen, less detail is better than tiles that push each other out of the cache.
    while (tiles.length > MAX_TILES / 2 && level > 0) tiles = tilesIn(view, --level);

    const cells = TILE_PIXELS >> level;
    const deadlineMs = performance.now() + PAINT_MS_PER_FRAME;
    this.missing = 0;
    pen.save();
    pen.resetTransform();
    for (const { x, y } of tiles) {
      const key = keyOf(x, y, level);
      const tile = this.#cache.get(key) ?? (performance.now() < deadlineMs ? this.#paint(x, y, level) : undefined);
      if (tile) this.#cache.keep(key, tile);
      else this.missing++;

      const width = Math.min(cells, this.#land.width - x);
      const height = Math.min(cells, this.#land.height - y);
      const { picture, originX, originY, density } = this.#best(x, y, level);
      // Edges on whole pixels, or the background would show through between tiles.
      const [left, right] = [x, x + width].map((edge) => Math.round(edge * scale + offsetX));
      const [top, bottom] = [y, y + height].map((edge) => Math.round(edge * scale + offsetY));
      const [fromX, fromY] = [(x - originX) * density, (y - originY) * density];
      pen.drawImage(picture, fromX, fromY, width * density, height * density, left, top, right - left, bottom - top);
    }
    pen.restore();
  }

  /**
   * The finest picture at hand that holds a tile's cells.
   * @param {number} x
   * @param {number} y
   * @param {number} finestLevel
   */
  #best(x, y, finestLevel) {
    for (let level = finestLevel; level >= 0; level--) {
      const cells = TILE_PIXELS >> level;
      const [originX, originY] = [x - (x % cells), y - (y % cells)];
      const picture = this.#cache.get(keyOf(originX, originY, level));
      if (picture) return { picture, originX, originY, density: 1 << level };
    }
    const picture = this.#land.thumbnail;
    return { picture, originX: 0, originY: 0, density: picture.width / this.#land.width };
  }

  /**
   * @param {number} left
   * @param {number} top
   * @param {number} level
   */
  #paint(left, top, level) {
    const tile = { left, top, cells: TILE_PIXELS >> level, pixelsPerCell: 1 << level };
    const withFeatures = level >= COARSEST_LEVEL_WITH_FEATURES;
    const pen = sheet(TILE_PIXELS, TILE_PIXELS);
    pen.putImageData(paintSoil(this.#land, tile, withFeatures), 0, 0);
    if (withFeatures) paintFeatures(pen, this.#land, tile);
    this.painted++;
    return pen.canvas;
  }
}

/** @type {(x: number, y: number, level: number) => number} */
const keyOf = (x, y, level) => (level << 24) | (y << 12) | x;

/**
 * The top-left cells of the tiles that overlap a view, nearest to its middle first.
 * @param {Rect} view
 * @param {number} level
 */
function tilesIn(view, level) {
  const cells = TILE_PIXELS >> level;
  const middle = centreOf({ ...view, width: view.width - cells, height: view.height - cells });
  return squaresIn(view, cells).sort((a, b) => distance(a, middle) - distance(b, middle));
}
