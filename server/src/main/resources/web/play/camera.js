import { clamp, contains, distance, mix } from '../maths.js';

/** @import { Point, Rect } from '../maths.js' */
/** @typedef {{width: number, height: number}} Size */

const MAX_PIXELS_PER_CELL = 96;
/** Zoomed right out, the map fills this much of the screen, which leaves room for the bars around it. */
const WHOLE_MAP_SHARE = 0.86;
/** How far past the map's edge the screen can go, so that nothing is stuck under a panel. */
const OVERSHOOT_PIXELS = 120;
/** While inspecting, the server is asked for only this share of the screen's width and height. */
const INSPECTED_SHARE = 0.2;
/** Across the screen's shorter side. It leaves over 25 cells around that share, in which the chunks sent usually end. */
const INSPECTING_CELLS = 64;
/** Of the screen's width and height. What is farther out than this middle part may be under a panel. */
const CLEAR_SHARE = 0.72;
/** A place that is revealed ends up within this middle part. */
const REVEALED_SHARE = 0.45;
/** A glide ends once it is slower, as it is near its goal and at the map's edge. */
const LEAST_GLIDE_PIXELS_PER_MS = 0.05;
/** The time in which a glide covers half of the way that is left. */
const GLIDE_HALF_MS = 70;

/** Which part of the map is on the screen. Screen positions are in CSS pixels, and all else in cells. */
export class Camera {
  x = 0;
  y = 0;
  pixelsPerCell = 24;
  /** @type {number | null} The zoom to go back to, while inspecting. */
  #usualPixelsPerCell = null;
  /** @type {Point | null} where it is gliding to */
  #goal = null;
  #map;
  #maxCells;

  /**
   * @param {Size} map
   * @param {number} maxCells the server's limit on a camera's width and height
   * @param {Size} screen
   */
  constructor(map, maxCells, screen) {
    this.#map = map;
    this.#maxCells = maxCells;
    this.screen = screen;
  }

  /** @param {Size} screen */
  resize(screen) {
    this.screen = screen;
    this.centreOn(this);
  }

  /**
   * @param {Point} place
   * @param {number} overshootPixels
   */
  centreOn({ x, y }, overshootPixels = OVERSHOOT_PIXELS) {
    this.#goal = null;
    this.#zoomTo(this.pixelsPerCell);
    const within = (/** @type {number} */ at, /** @type {number} */ cells, /** @type {number} */ pixels) => {
      const inset = this.#inspecting ? 0 : clamp((pixels / 2 - overshootPixels) / this.pixelsPerCell, 0, cells / 2);
      return clamp(at, inset, cells - inset);
    };
    this.x = within(x, this.#map.width, this.screen.width);
    this.y = within(y, this.#map.height, this.screen.height);
  }

  /**
   * Starts to glide to a place, unless it is well in view. Any other move of the camera ends the glide.
   * @param {Point} place
   */
  reveal({ x, y }) {
    if (contains(this.#middle(CLEAR_SHARE), { x, y })) return;
    // It goes no farther than it must, so that most of what was on the screen stays there.
    const [across, down] = [this.screen.width, this.screen.height].map(
      (pixels) => (REVEALED_SHARE * pixels) / 2 / this.pixelsPerCell,
    );
    this.#goal = { x: clamp(this.x, x - across, x + across), y: clamp(this.y, y - down, y + down) };
  }

  /** @param {number} elapsedMs */
  glide(elapsedMs) {
    const goal = this.#goal;
    if (!goal || elapsedMs <= 0) return;
    const from = { x: this.x, y: this.y };
    const share = 1 - 2 ** (-elapsedMs / GLIDE_HALF_MS);
    this.centreOn({ x: mix(from.x, goal.x, share), y: mix(from.y, goal.y, share) });
    if (distance(from, this) * this.pixelsPerCell > LEAST_GLIDE_PIXELS_PER_MS * elapsedMs) this.#goal = goal;
  }

  /**
   * @param {number} rightPixels
   * @param {number} downPixels
   */
  pan(rightPixels, downPixels) {
    this.centreOn({ x: this.x + rightPixels / this.pixelsPerCell, y: this.y + downPixels / this.pixelsPerCell });
  }

  /**
   * @param {number} factor
   * @param {Point} pivot the point of the screen that stays over the same place
   */
  zoom(factor, pivot = { x: this.screen.width / 2, y: this.screen.height / 2 }) {
    const before = this.toMap(pivot);
    this.#zoomTo(this.pixelsPerCell * factor);
    const after = this.toMap(pivot);
    this.centreOn({ x: this.x + before.x - after.x, y: this.y + before.y - after.y });
  }

  /**
   * Shows a rectangle, or its middle if that would take a zoom below the least given or past the server's limit.
   * @param {Rect} rect
   * @param {number} leastPixelsPerCell
   */
  frame({ x, y, width, height }, leastPixelsPerCell) {
    const fit = WHOLE_MAP_SHARE * Math.min(this.screen.width / width, this.screen.height / height);
    this.#zoomTo(Math.max(fit, leastPixelsPerCell, this.#nearEnoughPixelsPerCell));
    this.centreOn({ x: x + width / 2, y: y + height / 2 }, 0);
  }

  /**
   * For the cull overlay: zooms out and asks for only the middle of the screen, so that what is sent ends in sight.
   * @param {boolean} on
   */
  inspect(on) {
    if (on === this.#inspecting) return;
    const now = this.pixelsPerCell;
    const wide = Math.min(this.screen.width, this.screen.height) / INSPECTING_CELLS;
    this.#zoomTo(this.#usualPixelsPerCell ?? Math.min(now, Math.max(wide, this.#nearEnoughPixelsPerCell)));
    this.#usualPixelsPerCell = on ? now : null;
    this.centreOn(this);
  }

  /** @param {Point} point */
  toMap({ x, y }) {
    return {
      x: this.x + (x - this.screen.width / 2) / this.pixelsPerCell,
      y: this.y + (y - this.screen.height / 2) / this.pixelsPerCell,
    };
  }

  /** @param {Point} place */
  toScreen({ x, y }) {
    return {
      x: this.screen.width / 2 + (x - this.x) * this.pixelsPerCell,
      y: this.screen.height / 2 + (y - this.y) * this.pixelsPerCell,
    };
  }

  get bounds() {
    return { x: 0, y: 0, width: this.#map.width, height: this.#map.height };
  }

  /** The part of the map that is on the screen. */
  get view() {
    return this.#middle(1);
  }

  /** Whether the screen shows more than the server will send units for. */
  get far() {
    const { width, height } = this.view;
    return Math.max(width, height) > this.#maxCells;
  }

  /** What to ask the server for: the view in whole cells, cut down around its middle to the limit. */
  request() {
    const { x, y, width, height } = this.#middle(this.#inspecting ? INSPECTED_SHARE : 1);
    const cut = (/** @type {number} */ from, /** @type {number} */ length) => {
      const kept = Math.min(length, this.#maxCells);
      const start = from + (length - kept) / 2;
      return [Math.floor(start), clamp(Math.ceil(start + kept) - Math.floor(start), 1, this.#maxCells)];
    };
    const [[left, columns], [top, rows]] = [cut(x, width), cut(y, height)];
    return { x: left, y: top, width: columns, height: rows };
  }

  /** As much of the map around the camera as the server will give. */
  widestRequest() {
    const [width, height] = [this.#map.width, this.#map.height].map((cells) => Math.min(cells, this.#maxCells));
    const x = clamp(Math.round(this.x - width / 2), 0, this.#map.width - width);
    const y = clamp(Math.round(this.y - height / 2), 0, this.#map.height - height);
    return { x, y, width, height };
  }

  get #inspecting() {
    return this.#usualPixelsPerCell !== null;
  }

  /** The farthest zoom at which the screen stays within the server's limit. */
  get #nearEnoughPixelsPerCell() {
    return Math.ceil(Math.max(this.screen.width, this.screen.height) / this.#maxCells);
  }

  /**
   * The part of the map that is in the middle of the screen.
   * @param {number} share of the screen's width and height
   */
  #middle(share) {
    const along = (/** @type {number} */ part) =>
      this.toMap({ x: part * this.screen.width, y: part * this.screen.height });
    const [corner, opposite] = [along((1 - share) / 2), along((1 + share) / 2)];
    const [x, y] = [Math.max(corner.x, 0), Math.max(corner.y, 0)];
    return {
      x,
      y,
      width: Math.min(opposite.x, this.#map.width) - x,
      height: Math.min(opposite.y, this.#map.height) - y,
    };
  }

  /** @param {number} pixelsPerCell */
  #zoomTo(pixelsPerCell) {
    const wholeMap = Math.min(this.screen.width / this.#map.width, this.screen.height / this.#map.height);
    this.pixelsPerCell = clamp(pixelsPerCell, WHOLE_MAP_SHARE * wholeMap, MAX_PIXELS_PER_CELL);
  }
}
