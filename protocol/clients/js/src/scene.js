import { DrawList } from './draw-order.js';
import { amend, newCell, newLight, newProp, newUnit } from './entities.js';
import { Playhead } from './playhead.js';
import { Track } from './track.js';

/** @import { Enter, Frame, Update } from './frames.js' */
/** @import { CellKind, Kind, LightKind, PropKind } from './kinds.js' */
/** @import { Welcome } from './messages.js' */
/** @import { CellEffect, Entity, Light, Notices, Prop } from './types.js' */

/**
 * @typedef {object} Kinds
 * @property {ReadonlyMap<string, Kind>} kinds
 * @property {ReadonlyMap<string, PropKind>} propKinds
 * @property {ReadonlyMap<string, CellKind>} cellKinds
 * @property {ReadonlyMap<string, LightKind>} lightKinds
 */

/** The entities in view: where frames say that they are, and where to draw them. */
export class Scene {
  byType = {
    /** @type {Map<number, Entity>} */
    unit: new Map(),
    /** @type {Map<number, Prop>} */
    prop: new Map(),
    /** @type {Map<number, CellEffect>} */
    cell: new Map(),
    /** @type {Map<number, Light>} */
    light: new Map(),
  };
  /** @type {Map<number, Entity | Prop | CellEffect | Light | null>} Null for a later release's type, which is not shown. */
  #inView = new Map();
  /** @type {Map<number, Track>} Of units, and of the lights that have moved, so that what is still is never visited. */
  #tracks = new Map();
  /** @type {Map<number, Track>} Those whose place may differ on the next frame. */
  #gliding = new Map();
  #drawList = new DrawList();
  /** @type {Playhead | null} */
  #playhead = null;
  #jumps = false;
  #tick = 0;
  #described;
  #smoothingMs;

  /**
   * @param {Kinds} described
   * @param {number} smoothingMs
   */
  constructor(described, smoothingMs) {
    this.#described = described;
    this.#smoothingMs = smoothingMs;
  }

  /**
   * @param {Frame[]} parts all of one tick
   * @param {{welcome: Welcome, pace: number}} picture
   * @param {number} timeMs when the last part came
   * @returns {Pick<Notices['frame'], 'changed' | 'left'>}
   */
  apply(parts, { welcome: { tickRate, pacing }, pace }, timeMs) {
    const { tick, reset } = parts[0];
    if (reset) {
      this.#forget();
      this.#playhead = new Playhead(tick, tickRate, this.#smoothingMs);
      this.#jumps = pacing === 'turns';
    }
    if (!this.#playhead) throw new Error('the first frame is not a reset');
    this.#playhead.advance(tick, timeMs, pace);
    this.#tick = tick;

    /** @type {Notices['frame']['changed']} */
    const changed = [];
    /** @type {Notices['frame']['left']} */
    const left = [];
    /** @param {Entity | Prop | CellEffect | Light | null} entity */
    const note = (entity) => entity && entity.type !== 'unit' && changed.push(entity);
    for (const { enter = [], update = [], leave = [] } of parts) {
      for (const record of enter) note(this.#enter(record));
      for (const change of update) note(this.#update(change, this.#playhead.earliestTick));
      for (const { id, reason } of leave) {
        const entity = this.#leave(id);
        if (entity) left.push({ entity, reason });
      }
    }
    for (const [id, track] of this.#gliding) {
      track.moveTo(tick);
      if (!track.isGliding) this.#gliding.delete(id);
    }
    return { changed, left };
  }

  /** @param {number} timeMs */
  drawList(timeMs) {
    // In turn play a walk is one jump, and sliding along it would cross walls: its path is in a `moved` event.
    return this.drawListAt(this.#jumps ? this.#tick : (this.#playhead?.tickAt(timeMs) ?? 0));
  }

  /** @param {number} moment a fractional tick */
  drawListAt(moment) {
    for (const track of this.#tracks.values()) track.drawAt(moment);
    return this.#drawList.sorted();
  }

  /** @param {Enter} record */
  #enter(record) {
    if (this.#inView.has(record.id)) throw new Error(`entity ${record.id} enters, but is already in view`);
    const entity = this.#create(record);
    this.#inView.set(record.id, entity);
    if (entity) /** @type {Map<number, unknown>} */ (this.byType[entity.type]).set(entity.id, entity);
    return entity;
  }

  /** @param {Enter} record */
  #create(record) {
    const { kinds, propKinds, cellKinds, lightKinds } = this.#described;
    switch (record.type) {
      case 'unit': {
        const unit = newUnit(record, kindOf(record, kinds));
        this.#follow(unit.id, new Track(unit, record, this.#tick));
        if (unit.inside === null) this.#drawList.add(unit);
        return unit;
      }
      case 'light': {
        kindOf(record, lightKinds);
        const light = newLight(record);
        if (record.velocityX || record.velocityY) this.#follow(light.id, new Track(light, record, this.#tick));
        return light;
      }
      case 'prop':
        kindOf(record, propKinds);
        return newProp(record);
      case 'cell':
        kindOf(record, cellKinds);
        return newCell(record);
      default:
        return null;
    }
  }

  /**
   * @param {Update} change
   * @param {number} earliestTick that will still be drawn
   */
  #update(change, earliestTick) {
    const entity = this.#find(change.id);
    if (!entity) return null;
    const wasDrawn = entity.type === 'unit' && entity.inside === null;
    amend(entity, change);
    if (entity.type === 'unit' && wasDrawn !== (entity.inside === null)) {
      if (wasDrawn) this.#drawList.remove(entity);
      else this.#drawList.add(entity);
    }
    if ((entity.type === 'unit' || entity.type === 'light') && (change.x !== undefined || change.y !== undefined)) {
      const track = this.#tracks.get(entity.id) ?? new Track(entity, {}, this.#tick - 1);
      this.#follow(entity.id, track);
      track.steer(change, this.#tick, earliestTick);
    }
    return entity;
  }

  /**
   * @param {number} id
   * @param {Track} track
   */
  #follow(id, track) {
    this.#tracks.set(id, track);
    this.#gliding.set(id, track);
  }

  /** @param {number} id */
  #leave(id) {
    const entity = this.#find(id);
    this.#inView.delete(id);
    this.#tracks.delete(id);
    this.#gliding.delete(id);
    if (entity) this.byType[entity.type].delete(id);
    if (entity?.type === 'unit' && entity.inside === null) this.#drawList.remove(entity);
    return entity;
  }

  /** @param {number} id */
  #find(id) {
    const entity = this.#inView.get(id);
    if (entity === undefined) throw new Error(`entity ${id} changes or leaves, but is not in view`);
    return entity;
  }

  #forget() {
    for (const entities of [this.#inView, this.#tracks, this.#gliding, ...Object.values(this.byType)]) entities.clear();
    this.#drawList = new DrawList();
  }
}

/**
 * @template T
 * @param {{id: number, kind: string}} record
 * @param {ReadonlyMap<string, T>} described
 */
function kindOf({ id, kind }, described) {
  const description = described.get(kind);
  if (!description) throw new Error(`entity ${id} enters before its kind ${kind} is described`);
  return description;
}
