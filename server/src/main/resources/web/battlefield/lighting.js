import { box, outline, sheet } from '../canvas.js';
import { cellAt, clamp, grown, mix, overlaps, ramp, squaresIn } from '../maths.js';
import { PictureCache } from '../picture-cache.js';
import { kindOf } from '../show.js';
import { LIGHT_PIXELS_PER_CELL, paintLight } from './glow.js';
import { LightPlan, reachOf } from './light-plan.js';

/** @import { Light } from 'warhost-client' */
/** @import { Pen } from '../canvas.js' */
/** @import { Point, Rect } from '../maths.js' */
/** @import { Show } from '../show.js' */

const TILE_CELLS = 8;
const TILE_PIXELS = TILE_CELLS * LIGHT_PIXELS_PER_CELL;
/** 16 MiB. */
const MAX_TILES = 1024;
/** In a frame. Further ones are not shown. */
const MAX_DYNAMIC_LIGHTS = 256;
const OVERHANG_CELLS = 2;
const DARKNESS_PER_MS = 0.0004;
/** What daylight is multiplied by at a darkness of 0, 1/3, 2/3 and 1. */
const AMBIENT = [
  [255, 255, 255],
  [226, 184, 170],
  [92, 106, 146],
  [44, 52, 98],
];

/**
 * Darkens the field by the time of day, except where lights fall. Baked lights are kept as tiles, and a tile is
 * painted again only when a light that reaches it has changed. Dynamic ones are painted on every frame.
 */
export class Lighting {
  /** How many tiles have ever been painted. */
  painted = 0;
  /** @type {PictureCache<HTMLCanvasElement>} */
  #tiles = new PictureCache(MAX_TILES * TILE_PIXELS ** 2);
  #lightMap = sheet(1, 1);
  #lastMs = 0;
  #darkness;
  #picture;

  /** @param {Show} show */
  constructor(show) {
    this.#picture = show.picture;
    this.#darkness = show.picture.sky?.darkness ?? 0;
    this.plan = new LightPlan(show.picture);
    show.on('frame', (frame) => {
      for (const spoilt of this.plan.apply(frame)) {
        for (const corner of squaresIn(spoilt, TILE_CELLS)) this.#tiles.forget(keyOf(corner));
      }
    });
  }

  /**
   * @param {Pen} pen set to draw in cells
   * @param {Rect} view on the map
   * @param {boolean} withLights
   * @param {number} nowMs
   */
  draw(pen, view, withLights, nowMs) {
    const most = DARKNESS_PER_MS * (nowMs - this.#lastMs);
    this.#darkness += clamp((this.#picture.sky?.darkness ?? 0) - this.#darkness, -most, most);
    this.#lastMs = nowMs;
    if (this.#darkness === 0) return;

    const { x, y, width, height } = view;
    pen.save();
    pen.globalCompositeOperation = 'multiply';
    if (withLights) {
      const [fromX, fromY, across, down] = [x % 1, y % 1, width, height].map((cells) => cells * LIGHT_PIXELS_PER_CELL);
      pen.drawImage(this.#compose(view), fromX, fromY, across, down, x, y, width, height);
    } else {
      box(pen, ambientAt(this.#darkness), x, y, width, height);
    }
    // Tall things stick out over the map's edge, where there is no ground to multiply.
    pen.globalCompositeOperation = 'source-atop';
    pen.globalAlpha = this.#darkness;
    outline(pen, '#10141c', OVERHANG_CELLS, grown(view, OVERHANG_CELLS / 2));
    pen.restore();
  }

  /**
   * All the light in a view, from the corner of its first cell.
   * @param {Rect} view
   */
  #compose(view) {
    const pen = this.#lightMap;
    const [width, height] = [view.width, view.height].map((cells) => Math.ceil(cells + 2) * LIGHT_PIXELS_PER_CELL);
    if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
    pen.reset();
    box(pen, ambientAt(this.#darkness), 0, 0, width, height);
    addLightFrom(pen, cellAt(view));
    // At dusk a lamp adds less than at night.
    pen.globalAlpha = ramp(this.#darkness, 0, 0.6);
    for (const corner of this.plan.baked.size > 0 ? squaresIn(view, TILE_CELLS) : []) {
      const tile = this.#tiles.keep(keyOf(corner), this.#tiles.get(keyOf(corner)) ?? this.#bake(corner));
      pen.drawImage(tile, corner.x, corner.y, TILE_CELLS, TILE_CELLS);
    }
    const moving = [...this.plan.dynamic.values()].filter((light) =>
      overlaps(view, reachOf(light, kindOf(light, this.#picture.lightKinds))),
    );
    for (const light of moving.slice(0, MAX_DYNAMIC_LIGHTS)) {
      this.#paint(pen, light, { x: light.drawX, y: light.drawY });
    }
    return pen.canvas;
  }

  /** @param {Point} corner */
  #bake(corner) {
    const pen = sheet(TILE_PIXELS, TILE_PIXELS);
    const tile = { ...corner, width: TILE_CELLS, height: TILE_CELLS };
    addLightFrom(pen, corner);
    for (const { light, reach } of this.plan.baked.values()) if (overlaps(tile, reach)) this.#paint(pen, light, light);
    this.painted++;
    return pen.canvas;
  }

  /**
   * @param {Pen} pen
   * @param {Light} light
   * @param {Point} origin
   */
  #paint(pen, light, origin) {
    const kind = kindOf(light, this.#picture.lightKinds);
    paintLight(pen, origin, kind, () => this.#blockersIn(reachOf(origin, kind)));
  }

  /** @param {Rect} reach */
  #blockersIn(reach) {
    const { terrain, welcome } = this.#picture;
    const { width, grounds } = welcome.map;
    const walls = squaresIn(reach, 1).filter(
      ({ x, y }) => x >= 0 && x < width && grounds[terrain[y * width + x]]?.blocksSight,
    );
    return walls.concat([...this.plan.blockers.values()].map(cellAt).filter((cell) => overlaps(cell, reach)));
  }
}

/** @param {Point} corner */
const keyOf = ({ x, y }) => `${x} ${y}`;

/** @type {(pen: Pen, corner: Point) => void} */
const addLightFrom = (pen, { x, y }) => {
  pen.scale(LIGHT_PIXELS_PER_CELL, LIGHT_PIXELS_PER_CELL);
  pen.translate(-x, -y);
  // Lights that added up would bleach to daylight where they meet.
  pen.globalCompositeOperation = 'lighten';
};

/** @param {number} darkness */
function ambientAt(darkness) {
  const steps = darkness * (AMBIENT.length - 1);
  const [lighter, darker] = [AMBIENT[Math.floor(steps)], AMBIENT[Math.ceil(steps)]];
  return `rgb(${lighter.map((channel, i) => mix(channel, darker[i], steps % 1)).join(' ')})`;
}
