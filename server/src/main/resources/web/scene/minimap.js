import { colourOfZone } from '../battlefield/zones.js';
import { outline, penOf, ring, sharpen, sheet } from '../canvas.js';
import { contains } from '../maths.js';
import { drawCulling } from '../perf/culling.js';

/** @import { Point } from '../maths.js' */
/** @import { Show } from '../show.js' */
/** @import { Scene } from './scene.js' */
/** @import { Survey } from './survey.js' */

const LEAST_SIDE_PIXELS = 24;
const MARK_MS = 3000;
const PULSE_MS = 750;
const MAX_MARKS = 24;
const ALARM_COLOUR = '#ffd84a';

/** The whole map in a corner: terrain, fog, armies, zones, the camera, pings, and where own units are hit out of view. */
export class Minimap {
  /** @type {(Point & {colour: string, untilMs: number})[]} */
  #marks = [];
  /** @type {{of: Survey | null, picture: HTMLCanvasElement} | null} */
  #backdrop = null;
  #pen;
  #scene;
  #picture;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Show} show
   * @param {Scene} scene
   */
  constructor(canvas, show, scene) {
    this.#pen = penOf(canvas);
    this.#scene = scene;
    this.#picture = show.picture;
    const { width, height } = scene.land;
    const side = (/** @type {number} */ cells) =>
      `max(var(--minimap-side) * ${cells / Math.max(width, height)}, ${LEAST_SIDE_PIXELS}px)`;
    Object.assign(canvas.style, { width: side(width), height: side(height) });

    show.on('overview', ({ hit, cellSize }) => {
      for (const { column, row } of hit) {
        const place = { x: (column + 0.5) * cellSize, y: (row + 0.5) * cellSize };
        if (scene.camera.far || !contains(scene.camera.view, place)) this.mark(place, ALARM_COLOUR);
      }
    });
  }

  get alarmed() {
    return this.#marks.some(({ colour }) => colour === ALARM_COLOUR);
  }

  /**
   * @param {Point} place
   * @param {string} colour
   */
  mark({ x, y }, colour) {
    this.#marks.push({ x, y, colour, untilMs: performance.now() + MARK_MS });
    if (this.#marks.length > MAX_MARKS) this.#marks.shift();
  }

  /** @param {MouseEvent} event */
  placeOf({ offsetX, offsetY }) {
    const { clientWidth, clientHeight } = this.#pen.canvas;
    const { width, height } = this.#scene.land;
    return { x: (offsetX / clientWidth) * width, y: (offsetY / clientHeight) * height };
  }

  /**
   * @param {number} nowMs
   * @param {boolean} culling
   */
  draw(nowMs, culling) {
    const pen = this.#pen;
    const { land, camera, armies } = this.#scene;
    sharpen(pen.canvas);
    pen.setTransform(pen.canvas.width / land.width, 0, 0, pen.canvas.height / land.height, 0, 0);
    pen.drawImage(this.#currentBackdrop(), 0, 0, land.width, land.height);

    const pixel = Math.max(land.width, land.height) / Math.max(pen.canvas.clientWidth, pen.canvas.clientHeight);
    for (const zone of this.#picture.objectives.flatMap(({ zones = [] }) => zones)) {
      outline(pen, colourOfZone(zone, armies), 2 * pixel, zone);
    }
    const { x, y, width, height } = camera.view;
    Object.assign(pen, { strokeStyle: '#ffffff', lineWidth: 1.5 * pixel });
    pen.strokeRect(x, y, width, height);
    const { view } = this.#picture;
    if (culling && view) drawCulling(pen, view, pixel / 2);

    this.#marks = this.#marks.filter(({ untilMs }) => nowMs < untilMs);
    const radius = (3 + 7 * ((nowMs / PULSE_MS) % 1)) * pixel;
    for (const mark of this.#marks) ring(pen, mark.colour, 1.5 * pixel, mark.x, mark.y, radius);
  }

  #currentBackdrop() {
    const { land, survey } = this.#scene;
    if (this.#backdrop?.of !== survey || this.#backdrop.picture.width !== this.#pen.canvas.width) {
      const pen = sheet(this.#pen.canvas.width, this.#pen.canvas.height);
      pen.setTransform(this.#pen.getTransform());
      pen.drawImage(land.thumbnail, 0, 0, land.width, land.height);
      survey?.draw(pen, false);
      this.#backdrop = { of: survey, picture: pen.canvas };
    }
    return this.#backdrop.picture;
  }
}
