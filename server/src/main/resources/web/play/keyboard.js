import { byId, wantsCalm } from '../dom.js';

/** @import { Signals } from '../hud/signals.js' */
/** @import { Playback } from '../turns/playback.js' */
/** @import { Camera } from './camera.js' */
/** @import { Commander } from './commander.js' */
/** @import { Pointer } from './pointer.js' */

const PAN_PIXELS_PER_MS = 0.9;
/** After a pause in drawing, the camera should not leap. */
const MAX_PAN_MS = 100;
const ZOOM_STEP = 1.25;
const ARROWS = new Map([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);
/** While a control has the focus, these are its own. */
const CONTROL_KEYS = new Set(['Tab', 'Enter', ' ']);

export class Keyboard {
  /** @type {Set<string>} */
  #held = new Set();
  #steeredAtMs = 0;
  #camera;

  /**
   * @param {{camera: Camera, commander: Commander, pointer: Pointer, signals: Pick<Signals, 'ping'>, playback: Playback | null}} parts
   * @param {boolean} byCell the arrows move a cursor from cell to cell, and Enter clicks there
   */
  constructor({ camera, commander, pointer, signals, playback }, byCell) {
    this.#camera = camera;
    const toggle = (/** @type {string} */ panel) => () =>
      byId(`toggle-${panel}`).checkVisibility() && byId(`toggle-${panel}`).click();
    const next = () => {
      commander.callNext();
      pointer.dropCursor();
    };
    /** @type {Record<string, ((event: KeyboardEvent) => void) | undefined>} */
    const shortcuts = {
      ...(byCell
        ? { tab: next, n: next, enter: () => pointer.click(), e: ({ repeat }) => repeat || commander.endTurn() }
        : { a: () => commander.aim('attack-move'), s: () => commander.halt('stop'), h: () => commander.halt('hold') }),
      ' ': () => playback?.skip(),
      g: () => commander.aim('enter'),
      l: () => commander.unload(),
      q: ({ shiftKey }) => pointer.place && signals.ping(pointer.place, shiftKey),
      escape: () => commander.cancel(),
      '+': () => camera.zoom(ZOOM_STEP),
      '=': () => camera.zoom(ZOOM_STEP),
      '-': () => camera.zoom(1 / ZOOM_STEP),
      t: toggle('chat'),
      p: toggle('perf'),
      c: toggle('cull'),
      '?': toggle('help'),
    };
    addEventListener('keydown', (event) => {
      if (isForBrowser(event)) return;
      const { key } = event;
      const [way, shortcut] = [ARROWS.get(key), shortcuts[key.toLowerCase()]];
      if (way && byCell) pointer.stepCursor(way);
      else if (way) this.#held.add(key);
      else if (/^[1-9]$/.test(key)) commander.aim(commander.abilities[Number(key) - 1]);
      else if (shortcut) shortcut(event);
      else return;
      event.preventDefault();
    });
    addEventListener('keyup', ({ key }) => this.#held.delete(key));
    addEventListener('blur', () => this.#held.clear());
  }

  /**
   * Pans by the arrows that are held, or else lets the camera glide.
   * @param {number} nowMs
   */
  steer(nowMs) {
    const elapsedMs = Math.min(nowMs - this.#steeredAtMs, MAX_PAN_MS);
    this.#steeredAtMs = nowMs;
    for (const [key, { x, y }] of ARROWS) {
      if (this.#held.has(key)) this.#camera.pan(x * elapsedMs * PAN_PIXELS_PER_MS, y * elapsedMs * PAN_PIXELS_PER_MS);
    }
    this.#camera.glide(wantsCalm() ? Infinity : elapsedMs);
  }
}

/**
 * Shift and Tab always moves the focus, so that the keyboard is never trapped on the field.
 * @param {KeyboardEvent} event
 */
function isForBrowser({ key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  if (ctrlKey || metaKey || altKey || target instanceof HTMLInputElement) return true;
  return (CONTROL_KEYS.has(key) && target !== document.body) || (key === 'Tab' && shiftKey);
}
