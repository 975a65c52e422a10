// A turn battle's page as a player has it: the mouse finds a cell by what the tip beside the cursor says.
import { lookAt, shows, until } from './browser.js';

/** @import { BrowserContextOptions, Page } from 'playwright-core' */
/** @import { Size } from './browser.js' */
/** @typedef {{x: number, y: number}} Point */

/** About the zoom at which a turn battle opens. A miss is put right by the next step. */
const PIXELS_PER_CELL = 40;
/** Nearer to the screen's edge, a panel may be in the way. */
const MARGIN_PIXELS = 170;

/**
 * How to open a page for a Board. The camera must not glide away between a look and a click, and without a GPU a
 * quarter of the pixels are drawn much sooner.
 * @type {BrowserContextOptions}
 */
export const STEADY = { reducedMotion: 'reduce', deviceScaleFactor: 0.5 };

export class Board {
  /** @type {Point} */
  #mouse;
  #screen;
  #page;
  #map;

  /**
   * @param {Page} page
   * @param {Size} map
   */
  constructor(page, map) {
    this.#page = page;
    this.#map = map;
    this.#screen = /** @type {Size} */ (page.viewportSize());
    this.#mouse = this.#middle;
  }

  /**
   * Moves the mouse to a cell, and returns the tip once it matches.
   * @param {Point} place
   * @param {RegExp} pattern
   */
  async hover(place, pattern = /./) {
    let [tip, looked] = ['', false];
    const arrived = async () => {
      tip = await this.#tip();
      const [, x, y] = / at (\d+), (\d+)/.exec(tip) ?? [];
      if (x === undefined) {
        // The mouse may be on a panel, or off the map.
        this.#mouse = this.#middle;
        return false;
      }
      const [right, down] = [Math.floor(place.x) - Number(x), Math.floor(place.y) - Number(y)];
      if (right === 0 && down === 0) return pattern.test(tip);
      this.#mouse = { x: this.#mouse.x + right * PIXELS_PER_CELL, y: this.#mouse.y + down * PIXELS_PER_CELL };
      if (looked || this.#isClear(this.#mouse)) return false;
      looked = true;
      await this.look(place);
      return false;
    };
    await until(arrived, () => `the tip at ${place.x}, ${place.y} shows ${pattern}; it shows ${tip}`);
    return tip;
  }

  /**
   * @param {Point} place
   * @param {'left' | 'right'} button
   */
  async click(place, button = 'left') {
    await this.hover(place);
    await this.#page.mouse.click(this.#mouse.x, this.#mouse.y, { button });
  }

  /** @param {Point} place */
  async look(place) {
    await lookAt(this.#page, this.#map, place);
    this.#mouse = this.#middle;
  }

  /**
   * Selects the player's unit on a cell.
   * @param {Point & {kind: string}} unit
   */
  async select(unit) {
    await this.click(unit);
    await shows(this.#page, '#selected', new RegExp(unit.kind));
  }

  /**
   * Skips animations until an element's text matches.
   * @param {string} selector
   * @param {RegExp} pattern
   */
  async skipTo(selector, pattern) {
    let text = '';
    const arrived = async () => {
      await this.#page.keyboard.press('Space');
      return pattern.test((text = await this.#page.innerText(selector)));
    };
    await until(arrived, () => `${selector} shows ${pattern}; it shows ${text}`);
  }

  /**
   * How much more blue than red the field is on a cell.
   * @param {Point} place
   */
  async blueness(place) {
    await this.hover(place);
    // Off the field, so that neither the cursor nor its path is in the picture.
    await this.#page.mouse.move(0, 0);
    return this.#page.evaluate(async ({ x, y }) => {
      await new Promise(requestAnimationFrame);
      const pen = /** @type {HTMLCanvasElement} */ (document.getElementById('field')).getContext('2d');
      // Of a few pixels, since one may lie between two cells.
      const pixels = pen?.getImageData(x * devicePixelRatio, y * devicePixelRatio, 3, 3).data ?? [];
      return Math.max(...Array.from({ length: 9 }, (_, i) => pixels[4 * i + 2] - pixels[4 * i]));
    }, this.#mouse);
  }

  /** The tip, once the page has drawn the mouse where it now is. It is empty during an animation. */
  async #tip() {
    await this.#page.mouse.move(this.#mouse.x, this.#mouse.y);
    return this.#page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return document.getElementById('tip')?.innerText ?? '';
    });
  }

  get #middle() {
    return { x: this.#screen.width / 2, y: this.#screen.height / 2 };
  }

  /** @param {Point} point */
  #isClear({ x, y }) {
    return Math.min(x, y, this.#screen.width - x, this.#screen.height - y) > MARGIN_PIXELS;
  }
}
