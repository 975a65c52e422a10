import { blob, sheet } from '../canvas.js';
import { PictureCache } from '../picture-cache.js';
import { paintFigure } from './figures.js';
import { roleOf } from './roles.js';

/** @import { Livery } from './liveries.js' */
/** @typedef {Parameters<typeof roleOf>[0] & {index: number, armour: number}} Kind */

export const Pose = { STAND: 0, LEFT_FOOT: 1, RIGHT_FOOT: 2, STRIKE: 3 };

/** The box that holds any figure of size 1, in cells from its feet. */
export const SPRITE_BOX = { left: -1, top: -1.55, width: 2, height: 1.8 };

/** 64 MiB. */
const MAX_PIXELS = 16 * 1024 * 1024;
const WIDE = new Set(['rider', 'catapult', 'wagon', 'cottage', 'beast']);
const TRIMS = ['#f4c84a', '#f4f0e0', '#2c2a32', '#7be0c0', '#f09ad0'];

/** Pictures of units, each painted when it is first needed. */
export class Sprites {
  /** @type {PictureCache<HTMLCanvasElement>} */
  #cache = new PictureCache(MAX_PIXELS);
  #liveries;

  /** @param {Livery[]} liveries */
  constructor(liveries) {
    this.#liveries = liveries;
  }

  /**
   * @param {Kind} kind
   * @param {number} team
   * @param {number} pose
   * @param {boolean} facesLeft
   * @param {number} pixelsPerCell a whole number up to 255
   */
  get(kind, team, pose, facesLeft, pixelsPerCell) {
    const key = (pixelsPerCell << 19) | (kind.index << 11) | (team << 3) | (pose << 1) | Number(facesLeft);
    const known = this.#cache.get(key);
    if (known) return known;

    const pen = sheet(Math.ceil(SPRITE_BOX.width * pixelsPerCell), Math.ceil(SPRITE_BOX.height * pixelsPerCell));
    const role = roleOf(kind);
    pen.scale(pixelsPerCell / 100, pixelsPerCell / 100);
    pen.translate(-100 * SPRITE_BOX.left, -100 * SPRITE_BOX.top);
    blob(pen, '#10181055', 8, 1, WIDE.has(role) ? 54 : 34, 14);
    pen.scale(facesLeft ? -1 : 1, 1);
    const stride = [0, 1, -1, 0][pose];
    pen.translate(0, -3 * Math.max(stride, 0));
    paintFigure(pen, role, {
      livery: this.#liveries[team],
      trim: TRIMS[kind.index % TRIMS.length],
      armoured: kind.armour > 0,
      stride,
      striking: pose === Pose.STRIKE,
    });
    return this.#cache.keep(key, pen.canvas);
  }
}
