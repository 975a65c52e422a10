import { resolutionFor, sheet } from '../canvas.js';
import { PictureCache } from '../picture-cache.js';
import { dice } from '../terrain/noise.js';

/** @import { Pen } from '../canvas.js' */
/** @import { Point, Rect } from '../maths.js' */

/**
 * How to paint something that stands or lies on a cell, in hundredths of a cell from the cell's middle.
 * @typedef {object} Look
 * @property {Rect} box all that it paints, in cells
 * @property {(pen: Pen, variant: number, colour: string | undefined) => void} paint
 * @property {number} variants
 * @property {boolean} [animated] the variants are frames, and not a choice that is made once for each place
 */

/** 32 MiB. */
const MAX_PIXELS = 8 * 1024 * 1024;
const FRAME_MS = 110;

/** Pictures of props and cell effects, each painted when it is first needed. */
export class Stamps {
  /** @type {PictureCache<HTMLCanvasElement>} */
  #cache = new PictureCache(MAX_PIXELS);
  /** @type {Map<Look, number>} */
  #numbers = new Map();
  #pixels = 4;
  #frame = 0;

  /**
   * @param {number} scale in device pixels a cell
   * @param {number} nowMs
   */
  beginFrame(scale, nowMs) {
    this.#pixels = resolutionFor(scale);
    this.#frame = Math.floor(nowMs / FRAME_MS);
  }

  /**
   * @param {Pen} pen set to draw in cells
   * @param {Look} look
   * @param {Point} place
   * @param {string} [colour]
   */
  draw(pen, look, { x, y }, colour) {
    const pixels = this.#pixels;
    const chosen = Math.floor(dice(Math.floor(x), Math.floor(y)) * look.variants);
    const variant = (chosen + (look.animated ? this.#frame : 0)) % look.variants;
    if (!this.#numbers.has(look)) this.#numbers.set(look, this.#numbers.size);
    const key = `${this.#numbers.get(look)} ${variant} ${pixels} ${colour}`;
    const stamp = this.#cache.get(key) ?? this.#cache.keep(key, paint(look, variant, colour, pixels));
    pen.drawImage(stamp, x + look.box.x, y + look.box.y, stamp.width / pixels, stamp.height / pixels);
  }
}

/** @type {(look: Look, variant: number, colour: string | undefined, pixels: number) => HTMLCanvasElement} */
const paint = (look, variant, colour, pixels) => {
  const { x, y, width, height } = look.box;
  const pen = sheet(Math.ceil(width * pixels), Math.ceil(height * pixels));
  pen.setTransform(pixels / 100, 0, 0, pixels / 100, -x * pixels, -y * pixels);
  pen.lineJoin = pen.lineCap = 'round';
  look.paint(pen, variant, colour);
  return pen.canvas;
};
