import { blob } from '../canvas.js';
import { cellAt, contains, grown, overlaps } from '../maths.js';
import { FOOTING, kindOf } from '../show.js';
import { dice } from '../terrain/noise.js';
import { FLAMES, cellLook } from './cell-looks.js';
import { doorLooks } from './doors.js';
import { propLook } from './prop-looks.js';
import { Stamps } from './stamps.js';

/** @import { CellEffect, Prop, PropKind } from 'warhost-client' */
/** @import { Pen } from '../canvas.js' */
/** @import { Rect } from '../maths.js' */
/** @import { Show } from '../show.js' */
/** @import { Look } from './stamps.js' */

/** These looks do not stand on the ground. The last two are nothing but their light. */
const NOT_STANDING = new Set(['foam', 'moonbeam', 'light']);
/** How far any stamp reaches from its place. */
const STAMP_CELLS = 1.5;
const SURF_MS = 2600;

/** @type {(prop: Prop, kind: PropKind) => Rect} */
export const boundsOf = ({ x, y }, { bounds }) => ({ ...bounds, x: x + bounds.x, y: y + bounds.y });

/** Draws props and cell effects. A frame begins with `drawFlat`, and the props that stand go in among the units. */
export class Scenery {
  /**
   * Made again when a prop or a light changes.
   * @type {{standing: Prop[], foam: Prop[], doors: Map<number, Look>, lit: Set<number | null>} | null}
   */
  #index = null;
  /** @type {Prop[]} the standing ones that this frame has yet to draw, the farthest last */
  #due = [];
  /** @type {CellEffect[]} */
  #fires = [];
  #stamps = new Stamps();
  #picture;

  /** @param {Show} show */
  constructor(show) {
    this.#picture = show.picture;
    show.on('frame', ({ reset, changed, left }) => {
      const matters = (/** @type {{type: string}} */ { type }) => type === 'prop' || type === 'light';
      if (reset || changed.some(matters) || left.some(({ entity }) => matters(entity))) this.#index = null;
    });
  }

  /**
   * @param {Pen} pen set to draw in cells
   * @param {Rect} view
   * @param {number} nowMs
   */
  drawFlat(pen, view, nowMs) {
    const { cells, cellKinds, propKinds } = this.#picture;
    const { standing, foam } = (this.#index ??= this.#makeIndex());
    this.#stamps.beginFrame(pen.getTransform().a, nowMs);
    this.#due = standing.filter((prop) => contains(view, prop, STAMP_CELLS));
    this.#fires = [];
    for (const prop of foam) {
      const kind = kindOf(prop, propKinds);
      const bounds = boundsOf(prop, kind);
      if (overlaps(view, grown(bounds, prop.padding))) drawFoam(pen, bounds, prop.padding, kind.colour, nowMs);
    }
    for (const cell of cells.values()) {
      if (!contains(view, cell, STAMP_CELLS)) continue;
      const { look, colour } = kindOf(cell, cellKinds);
      this.#stamps.draw(pen, cellLook(look), cell, colour);
      if (look === 'fire') this.#fires.push(cell);
    }
  }

  /**
   * Draws the props that stand behind a line, and have not been drawn yet.
   * @param {Pen} pen
   * @param {number} y
   */
  drawBehind(pen, y) {
    while (this.#due.length > 0 && this.#due[this.#due.length - 1].y + FOOTING <= y) {
      const prop = /** @type {Prop} */ (this.#due.pop());
      const { look, colour } = kindOf(prop, this.#picture.propKinds);
      const door = this.#index?.doors.get(prop.id);
      this.#stamps.draw(pen, door ?? propLook(look, !!this.#index?.lit.has(prop.id)), prop, colour);
    }
  }

  /** @param {Pen} pen */
  drawFlames(pen) {
    // A unit that stands in fire still shows.
    pen.globalAlpha = 0.85;
    for (const fire of this.#fires) this.#stamps.draw(pen, FLAMES, fire);
    pen.globalAlpha = 1;
  }

  #makeIndex() {
    const { props, lights, propKinds } = this.#picture;
    const all = [...props.values()];
    return {
      standing: all.filter((prop) => !NOT_STANDING.has(kindOf(prop, propKinds).look)).sort((a, b) => b.y - a.y),
      foam: all.filter((prop) => kindOf(prop, propKinds).look === 'foam'),
      doors: doorLooks(
        all.filter(({ open }) => open !== null),
        this.#picture,
      ),
      lit: new Set([...lights.values()].map(({ source }) => source)),
    };
  }
}

/**
 * Crests that spread from the bounds as far as the padding, which grows in a storm.
 * @type {(pen: Pen, bounds: Rect, padding: number, colour: string | undefined, nowMs: number) => void}
 */
const drawFoam = (pen, bounds, padding, colour = '#f0faf8', nowMs) => {
  const { x, y } = cellAt(bounds);
  for (let crest = 0; crest < 4; crest++) {
    const age = (nowMs / SURF_MS + crest / 4 + dice(x, y)) % 1;
    const area = grown(bounds, padding * age - 0.2);
    const [u, v] = [area.x + area.width * dice(x, y, crest + 1), area.y + (area.height * (crest + 0.5)) / 4];
    pen.globalAlpha = 0.6 * Math.sin(Math.PI * age);
    blob(pen, colour, u, v, 0.1 + 0.16 * age, 0.035);
    blob(pen, colour, u + 0.16, v + 0.08, 0.07, 0.025);
  }
  pen.globalAlpha = 1;
};
