import { between, cellAt, grown, overlaps } from '../maths.js';
import { kindOf } from '../show.js';

/** @import { FrameNotice, Light, LightKind, Picture } from 'warhost-client' */
/** @import { Point, Rect } from '../maths.js' */

/** @type {(origin: Point, kind: LightKind) => Rect} */
export const reachOf = ({ x, y }, { radius, beamX = 0, beamY = 0 }) =>
  grown(between({ x, y }, { x: x + beamX, y: y + beamY }), radius);

/** Sorts the lights in view into baked and dynamic ones, and tells where a frame has spoilt what was baked. */
export class LightPlan {
  /** @type {Map<number, {light: Light, reach: Rect, shadows: boolean}>} */
  baked = new Map();
  /** @type {Map<number, Light>} */
  dynamic = new Map();
  /** @type {Map<number, Point>} the props that block sight */
  blockers = new Map();
  #picture;

  /** @param {Pick<Picture, 'lights' | 'props' | 'lightKinds' | 'propKinds'>} picture */
  constructor(picture) {
    this.#picture = picture;
    this.apply({ reset: true, changed: [...picture.lights.values(), ...picture.props.values()], left: [] });
  }

  /**
   * @param {Pick<FrameNotice, 'reset' | 'changed' | 'left'>} frame
   * @returns {Rect[]} where the baked light has changed
   */
  apply({ reset, changed, left }) {
    const spoilt = reset ? [...this.baked.values()].map(({ reach }) => reach) : [];
    if (reset) for (const known of [this.baked, this.dynamic, this.blockers]) known.clear();
    /** @type {Point[]} */
    const shadowing = [];
    for (const entity of changed) {
      if (entity.type === 'light') spoilt.push(...this.#remove(entity), ...this.#add(entity));
      if (
        entity.type === 'prop' &&
        !this.blockers.has(entity.id) &&
        kindOf(entity, this.#picture.propKinds).blocksSight
      ) {
        this.blockers.set(entity.id, entity);
        shadowing.push(entity);
      }
    }
    for (const { entity } of left) {
      if (entity.type === 'light') spoilt.push(...this.#remove(entity));
      if (entity.type === 'prop' && this.blockers.delete(entity.id)) shadowing.push(entity);
    }
    if (shadowing.length === 0) return spoilt;
    const cells = shadowing.map(cellAt);
    const shadowed = [...this.baked.values()].filter(
      ({ reach, shadows }) => shadows && cells.some((cell) => overlaps(cell, reach)),
    );
    return spoilt.concat(shadowed.map(({ reach }) => reach));
  }

  /** @param {Light} light */
  #add(light) {
    if (!light.baked) {
      this.dynamic.set(light.id, light);
      return [];
    }
    const kind = kindOf(light, this.#picture.lightKinds);
    const reach = reachOf(light, kind);
    this.baked.set(light.id, { light, reach, shadows: kind.shadows });
    return [reach];
  }

  /** @param {Light} light */
  #remove({ id }) {
    const was = this.baked.get(id);
    this.baked.delete(id);
    this.dynamic.delete(id);
    return was ? [was.reach] : [];
  }
}
