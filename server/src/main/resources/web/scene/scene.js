import { Lighting } from '../battlefield/lighting.js';
import { Scenery } from '../battlefield/scenery.js';
import { drawWeather } from '../battlefield/weather.js';
import { drawZones } from '../battlefield/zones.js';
import { box, outline, penOf, ring, sharpen } from '../canvas.js';
import { covers } from '../maths.js';
import { drawCulling, drawExtents } from '../perf/culling.js';
import { inTurns } from '../show.js';
import { Land } from '../terrain/land.js';
import { Tiles } from '../terrain/tiles.js';
import { sizeOf } from '../units/roles.js';
import { Sprites } from '../units/sprites.js';
import { drawBadges } from './badges.js';
import { Effects } from './effects.js';
import { Veil } from './fog.js';
import { drawGuides, drawTints } from './guides.js';
import { Survey } from './survey.js';
import { Troops } from './troops.js';

/** @import { Entity, Sight } from 'warhost-client' */
/** @import { Rect } from '../maths.js' */
/** @import { Camera } from '../play/camera.js' */
/** @import { Show } from '../show.js' */
/** @import { Armies } from '../units/armies.js' */
/** @import { Guides } from './guides.js' */

/**
 * What the player's hand adds to the picture.
 * @typedef {object} Marks
 * @property {{has: (id: number) => boolean}} selection
 * @property {Rect | null} box being dragged
 * @property {Entity | undefined} hovered
 * @property {Guides} guides
 * @property {boolean} culling
 */

/** Draws the battlefield, layer by layer. */
export class Scene {
  frames = 0;
  /** Effects under the units, and over them. */
  ground = new Effects();
  air = new Effects();
  /** @type {Survey | null} */
  survey = null;
  /** @type {{of: Sight, veil: Veil} | null} */
  #fog = null;
  #pen;
  #show;
  #scenery;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Show} show
   * @param {Camera} camera
   * @param {Armies} armies
   */
  constructor(canvas, show, camera, armies) {
    this.#pen = penOf(canvas);
    this.#show = show;
    this.#scenery = new Scenery(show);
    this.lighting = new Lighting(show);
    this.camera = camera;
    this.armies = armies;
    this.land = new Land(show.picture.welcome.map, show.picture.terrain);
    this.tiles = new Tiles(this.land);
    this.sprites = new Sprites(armies.liveries);
    this.troops = new Troops(armies, this.sprites, this.land.width / 2);
    show.on('overview', (overview) => (this.survey = new Survey(overview, armies)));
  }

  /**
   * @param {number} nowMs
   * @param {Marks} marks
   */
  draw(nowMs, marks) {
    const pen = this.#pen;
    const { view, far } = this.camera;
    const { picture } = this.#show;
    const pixel = 1 / this.camera.pixelsPerCell;
    this.frames++;
    this.#beginFrame();
    this.tiles.draw(pen, view);
    const figures = this.#drawWorld(marks, nowMs);
    if (!far) this.#drawFog();
    this.lighting.draw(pen, view, !far, nowMs);

    // The rest is not dimmed by the night.
    if (far) this.survey?.draw(pen, true);
    else this.#scenery.drawFlames(pen);
    drawWeather(pen, picture.sky?.look ?? '', nowMs);
    drawZones(pen, picture, this.armies, { pixel, named: !far });
    drawBadges(pen, figures, picture, this.armies);
    drawGuides(pen, picture, marks.guides, pixel);
    this.air.draw(pen, nowMs);
    this.#drawMarks(marks, pixel);
  }

  /**
   * All that lies or stands on the ground. It returns the units that wear badges.
   * @param {Marks} marks
   * @param {number} nowMs
   */
  #drawWorld({ selection, guides }, nowMs) {
    const pen = this.#pen;
    const { view, far } = this.camera;
    if (!far) this.#scenery.drawFlat(pen, view, nowMs);
    this.ground.draw(pen, nowMs);
    drawTints(pen, this.#show.picture, guides, 1 / this.camera.pixelsPerCell);
    const drawBehind = (/** @type {number} */ y) => this.#scenery.drawBehind(pen, y);
    const setting = { selection, bases: inTurns(this.#show.picture), drawBehind };
    return this.troops.draw(pen, view, far ? [] : this.#show.drawList(nowMs), setting, nowMs);
  }

  /** Clears the canvas, and sets the pen to draw in cells. */
  #beginFrame() {
    const pen = this.#pen;
    sharpen(pen.canvas);
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    const scale = this.camera.pixelsPerCell * devicePixelRatio;
    const corner = this.camera.toMap({ x: 0, y: 0 });
    pen.setTransform(scale, 0, 0, scale, -corner.x * scale, -corner.y * scale);
    pen.lineCap = pen.lineJoin = 'round';
  }

  /** The exact sight where the server has sent it, and the overview's wherever the camera has run ahead. */
  #drawFog() {
    const pen = this.#pen;
    const { sight } = this.#show.picture;
    const { view } = this.camera;
    const beyond = new Path2D();
    beyond.rect(view.x, view.y, view.width, view.height);
    if (sight) {
      if (this.#fog?.of !== sight) {
        const isSeen = (/** @type {number} */ x, /** @type {number} */ y) =>
          sight.seen[(y - sight.y) * sight.width + x - sight.x] === 1;
        this.#fog = { of: sight, veil: new Veil(sight, 1, isSeen) };
      }
      this.#fog.veil.draw(pen);
      if (covers(sight, view)) return;
      beyond.rect(sight.x, sight.y, sight.width, sight.height);
    }
    pen.save();
    pen.clip(beyond, 'evenodd');
    this.survey?.veil?.draw(pen);
    pen.restore();
  }

  /**
   * @param {Marks} marks
   * @param {number} pixel its size in cells
   */
  #drawMarks({ box: dragged, hovered, culling }, pixel) {
    const pen = this.#pen;
    if (hovered) {
      const size = sizeOf(hovered.radius);
      const colour = this.armies.isEnemy(hovered) ? '#ff6a4a' : '#ffffffb0';
      ring(pen, colour, 2 * pixel, hovered.drawX, hovered.drawY, 0.55 * size, 0.33 * size);
    }
    if (dragged) {
      box(pen, '#f8f4d822', dragged.x, dragged.y, dragged.width, dragged.height);
      outline(pen, '#f8f4d8', 1.5 * pixel, dragged);
    }
    const { picture } = this.#show;
    if (!culling || !picture.view) return;
    drawExtents(pen, picture, pixel);
    drawCulling(pen, picture.view, pixel);
  }
}
