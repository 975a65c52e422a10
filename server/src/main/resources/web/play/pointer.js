import { between, cellAt, centreOf, contains } from '../maths.js';

/** @import { Signals } from '../hud/signals.js' */
/** @import { Point } from '../maths.js' */
/** @import { Minimap } from '../scene/minimap.js' */
/** @import { Camera } from './camera.js' */
/** @import { Commander } from './commander.js' */

const LEFT = 0;
const RIGHT = 2;
/** A hasty click moves a little. */
const DRAG_PIXELS = 8;
const WHEEL_PIXELS_TO_DOUBLE = 400;
const PIXELS_PER_WHEEL_LINE = 32;

/** Where the player points on the field: with the mouse, or with a cursor that the keys move from cell to cell. */
export class Pointer {
  /** @type {Point | null} on the screen */
  #at = null;
  /** @type {Point | null} on the map; it stands in for the mouse until that moves */
  #cursor = null;
  /** @type {{button: number, pans: boolean, from: Point, anchor: Point, dragging: boolean} | null} */
  #press = null;
  #camera;
  #commander;
  #signals;

  /** @param {HTMLElement} field
   * @param {Camera} camera
   * @param {Commander} commander
   * @param {Pick<Signals, 'ping'>} signals
   * @param {boolean} boxless with no groups to select, the left button pans too
   */
  constructor(field, camera, commander, signals, boxless) {
    this.#signals = signals;
    this.#camera = camera;
    this.#commander = commander;
    field.addEventListener('pointerdown', (event) => {
      field.setPointerCapture(event.pointerId);
      const from = (this.#at = pointOf(event));
      this.#cursor = null;
      const pans = boxless || event.button !== LEFT || event.pointerType === 'touch';
      this.#press = { button: event.button, pans, from, anchor: camera.toMap(from), dragging: false };
    });
    field.addEventListener('pointermove', (event) => this.#move(pointOf(event)));
    field.addEventListener('pointerup', (event) => this.#release(event));
    field.addEventListener('pointercancel', () => (this.#press = null));
    field.addEventListener('pointerleave', () => (this.#at = null));
    field.addEventListener('dblclick', (event) => commander.selectKindAt(camera.toMap(pointOf(event)), camera.view));
    field.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
  }

  /** Where on the map it points. */
  get place() {
    return this.#cursor ?? (this.#at && this.#camera.toMap(this.#at));
  }

  /** The selection box being dragged. */
  get box() {
    const { place } = this;
    return place && this.#press?.dragging && !this.#press.pans ? between(this.#press.anchor, place) : null;
  }

  /** @param {Point} way */
  stepCursor(way) {
    const from = this.#cursor ?? this.#commander.units.at(0) ?? this.#camera;
    const to = centreOf(cellAt({ x: from.x + way.x, y: from.y + way.y }));
    if (!contains(this.#camera.bounds, to)) return;
    this.#cursor = to;
    this.#camera.reveal(to);
  }

  dropCursor() {
    this.#cursor = null;
  }

  click() {
    if (this.place) this.#commander.click(this.place, { queue: false, precise: true });
  }

  /** @param {Point} to */
  #move(to) {
    const press = this.#press;
    const from = press?.dragging ? this.#at : press?.from;
    this.#at = to;
    this.#cursor = null;
    if (!press || !from) return;
    press.dragging ||= Math.hypot(to.x - from.x, to.y - from.y) > DRAG_PIXELS;
    if (press.dragging && press.pans) this.#camera.pan(from.x - to.x, from.y - to.y);
  }

  /** @param {PointerEvent} event */
  #release({ shiftKey, altKey }) {
    const { box, place } = this;
    const commander = this.#commander;
    const press = this.#press;
    this.#press = null;
    if (!press || !place || (press.dragging && press.pans)) return;

    const how = { queue: shiftKey, precise: !this.#camera.far };
    if (altKey) {
      this.#signals.ping(place, shiftKey);
    } else if (press.button === RIGHT) {
      if (commander.aiming) commander.cancel();
      else commander.orderAt(place, how);
    } else if (press.button === LEFT) {
      if (box && how.precise && !commander.aiming) commander.selectIn(box, shiftKey);
      else commander.click(place, how);
    }
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    this.#camera.zoom(2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE), pointOf(event));
  }
}

/**
 * On the minimap, the left button moves the camera or aims, and the right one orders a move.
 * @param {HTMLElement} canvas
 * @param {Minimap} minimap
 * @param {Camera} camera
 * @param {Commander} commander
 */
export function steerByMinimap(canvas, minimap, camera, commander) {
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button === RIGHT || commander.aiming) {
      commander.orderAt(minimap.placeOf(event), { queue: event.shiftKey, precise: false });
    } else {
      canvas.setPointerCapture(event.pointerId);
      camera.centreOn(minimap.placeOf(event));
    }
  });
  canvas.addEventListener('pointermove', (event) => {
    if (canvas.hasPointerCapture(event.pointerId)) camera.centreOn(minimap.placeOf(event));
  });
}

/** @param {MouseEvent} event */
function pointOf({ offsetX, offsetY }) {
  return { x: offsetX, y: offsetY };
}
