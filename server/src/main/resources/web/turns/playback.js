import { distance, mix } from '../maths.js';
import { FOOTING, kindOf } from '../show.js';
import { Beats } from './beats.js';

/** @import { BattleClient, BattleEvent, CellEffect, Entity, FrameNotice, Light, Notices, Picture, Prop } from 'warhost-client' */
/** @import { Point } from '../maths.js' */
/** @import { Show } from '../show.js' */
/** @import { Beat } from './beats.js' */
/** @typedef {ReadonlyMap<number, Entity>} Units */

const MS_PER_CELL = { walked: 130, pushed: 70 };
/** @type {Partial<Record<BattleEvent['type'], number>>} */
const PAUSE_MS = {
  ability: 320,
  hit: 340,
  miss: 340,
  healed: 340,
  status: 260,
  died: 380,
  summoned: 300,
  converted: 400,
  entered: 200,
  left: 200,
};
/** Time to read that another side's turn has begun. */
const HANDOVER_MS = 500;
const MESSAGES = /** @type {const} */ (['turn', 'sky', 'objectives', 'sight', 'overview', 'ended']);

/**
 * Turn play at a pace that can be followed. The server settles an action in one tick, and an AI's whole turn in a few,
 * so the client's picture is far ahead of any animation. This keeps a second picture, and moves it on event by event.
 * Once a frame's events have been shown, it becomes what the client's was after that frame.
 * @implements {Show}
 */
export class Playback {
  /** @type {Map<number, Entity>} */
  #units = new Map();
  /** @type {{prop: Map<number, Prop>, cell: Map<number, CellEffect>, light: Map<number, Light>}} */
  #fixtures = { prop: new Map(), cell: new Map(), light: new Map() };
  /** @type {Map<string, ((notice: any) => void)[]>} */
  #listeners = new Map();
  #beats = new Beats();

  /** @param {Pick<BattleClient, 'picture' | 'on'>} client */
  constructor(client) {
    const live = client.picture;
    const { prop, cell, light } = this.#fixtures;
    /** @type {Picture} What is not held back is read through to the client's. */
    this.picture = Object.assign(Object.create(live), {
      entities: this.#units,
      props: prop,
      cells: cell,
      lights: light,
    });

    client.on('frame', (frame) => this.#record(frame, live));
    for (const type of MESSAGES) {
      Object.assign(this.picture, { [type]: live[type] });
      client.on(type, (notice) => this.#beats.add({ begin: () => this.#announce(type, notice) }));
    }
    const changed = [live.props, live.cells, live.lights].flatMap((fixtures) => [...fixtures.values()]);
    this.#record({ tick: live.tick, reset: true, events: [], changed, left: [] }, live);
    this.skip();
  }

  get busy() {
    return this.#beats.busy;
  }

  /** @type {Show['on']} */
  on = (type, listener) => void this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);

  /** @param {number} nowMs */
  advance(nowMs) {
    this.#beats.advance(nowMs);
  }

  skip() {
    this.#beats.skip();
  }

  drawList() {
    return [...this.#units.values()]
      .filter(({ inside }) => inside === null)
      .sort((a, b) => a.drawY - b.drawY || a.id - b.id);
  }

  /**
   * @param {FrameNotice} frame
   * @param {Picture} live
   */
  #record(frame, live) {
    // The client changes its entities in place, so they are copied as they are now.
    const after = new Map([...live.entities].map(([id, unit]) => [id, { ...unit }]));
    const changed = frame.changed.map((fixture) => ({ ...fixture }));
    frame.events.forEach((event, i) => this.#beats.add(this.#beatOf(event, frame.events[i + 1], after)));
    this.#beats.add({ begin: () => this.#settle({ ...frame, changed }, after) });
  }

  /**
   * @param {BattleEvent} event
   * @param {BattleEvent | undefined} next
   * @param {Units} after
   * @returns {Beat}
   */
  #beatOf(event, next, after) {
    if (event.type === 'moved') return this.#walk(event, after);
    const begin = () => {
      this.#apply(event, after);
      return isSameBlow(event, next) ? 0 : (PAUSE_MS[event.type] ?? 0);
    };
    return { begin };
  }

  /**
   * @param {BattleEvent & {type: 'moved'}} event
   * @param {Units} after
   * @returns {Beat}
   */
  #walk(event, after) {
    const { path } = event;
    const cells = path.slice(1).reduce((sum, point, i) => sum + distance(path[i], point), 0);
    /** @type {Entity} */
    let walker;
    /** @type {Light[]} */
    let carried;
    return {
      begin: () => {
        walker = this.#cast(event.unit, path[0], after) ?? this.#passerBy(event);
        carried = [...this.#fixtures.light.values()].filter(({ source }) => source === event.unit);
        for (const light of carried) light.baked = false;
        this.#notify('frame', { tick: this.picture.tick, reset: false, events: [], changed: carried, left: [] });
        this.#notify('event', event);
        return cells * MS_PER_CELL[event.forced ? 'pushed' : 'walked'];
      },
      play: (progress) => {
        const { x, y } = along(path, progress * cells);
        put(walker, { x, y });
        for (const light of carried) Object.assign(light, { drawX: x, drawY: y });
      },
    };
  }

  /**
   * @param {Exclude<BattleEvent, {type: 'moved'}>} event
   * @param {Units} after
   */
  #apply(event, after) {
    const id = 'unit' in event ? event.unit : event.target;
    const unit = event.type === 'order-done' ? undefined : this.#cast(id, event, after);
    if (unit) amend(unit, event, after.get(id));
    this.#notify('event', event);
    if (event.type === 'died') this.#dismiss(id, 'died');
  }

  /**
   * The unit with an id. One that comes into view in this frame does so here.
   * @param {number} id
   * @param {Point} place
   * @param {Units} after
   */
  #cast(id, place, after) {
    const later = after.get(id);
    if (later && !this.#units.has(id)) this.#units.set(id, put({ ...later }, place));
    return this.#units.get(id);
  }

  /**
   * A unit that is seen on its way, but at neither end of it. Its health is not known.
   * @param {BattleEvent & {type: 'moved'}} event
   */
  #passerBy({ unit: id, kind, team, x, y }) {
    const { radius, squad = null } = kindOf({ kind }, this.picture.kinds);
    const unknown = { ref: null, data: null, owner: null, inside: null, energy: null, actions: null, moves: null };
    /** @type {Entity} */
    const unit = {
      id,
      type: 'unit',
      kind,
      team,
      radius,
      x,
      y,
      drawX: x,
      drawY: y,
      health: 0,
      maxHealth: 0,
      members: squad,
      statuses: [],
      cooldowns: [],
      ...unknown,
    };
    this.#units.set(id, unit);
    return unit;
  }

  /**
   * @param {FrameNotice} frame
   * @param {Units} after
   */
  #settle(frame, after) {
    /** @type {Record<string, Map<number, unknown>>} */
    const fixtures = this.#fixtures;
    if (frame.reset) for (const ofType of Object.values(fixtures)) ofType.clear();
    for (const fixture of frame.changed) {
      if (fixture.type === 'light') Object.assign(fixture, { drawX: fixture.x, drawY: fixture.y });
      fixtures[fixture.type].set(fixture.id, fixture);
    }
    for (const { entity, reason } of frame.left) {
      if (entity.type === 'unit') this.#dismiss(entity.id, reason);
      else fixtures[entity.type].delete(entity.id);
    }
    for (const id of this.#units.keys()) if (!after.has(id)) this.#units.delete(id);
    for (const [id, unit] of after) this.#units.set(id, put(Object.assign(this.#units.get(id) ?? {}, unit), unit));
    this.#notify('frame', frame);
    return 0;
  }

  /**
   * @param {number} id
   * @param {string} reason
   */
  #dismiss(id, reason) {
    const entity = this.#units.get(id);
    this.#units.delete(id);
    if (entity) this.#notify('leave', { entity, reason });
  }

  /**
   * @param {typeof MESSAGES[number]} type
   * @param {Notices[typeof MESSAGES[number]]} notice
   */
  #announce(type, notice) {
    const before = this.picture.turn;
    Object.assign(this.picture, { [type]: notice });
    this.#notify(type, notice);
    const { turn, welcome } = this.picture;
    return turn?.team !== before?.team && turn?.team !== welcome.team ? HANDOVER_MS : 0;
  }

  /**
   * @template {keyof Notices} T
   * @param {T} type
   * @param {Notices[T]} notice
   */
  #notify(type, notice) {
    for (const listener of this.#listeners.get(type) ?? []) listener(notice);
  }
}

/** @type {(unit: Entity, place: Point) => Entity} */
const put = (unit, { x, y }) => Object.assign(unit, { x, y, drawX: x, drawY: y + FOOTING });

/** @type {(unit: Entity, event: BattleEvent, later: Entity | undefined) => void} */
const amend = (unit, event, later) => {
  if (event.type === 'hit' || event.type === 'healed') unit.health = event.health;
  if (event.type === 'converted') unit.team = event.team;
  if (event.type === 'entered') unit.inside = event.target ?? later?.inside ?? 0;
  if (event.type === 'left') put(unit, event).inside = null;
  if (event.type === 'status') {
    const { status: name, stacks, until } = event;
    unit.statuses = unit.statuses
      .filter((status) => status.name !== name)
      .concat(stacks > 0 ? { name, stacks, until } : []);
  }
};

/**
 * What one blow does to several units is shown all at once.
 * @type {(event: BattleEvent, next: BattleEvent | undefined) => boolean}
 */
const isSameBlow = (event, next) => !!next && !('unit' in event) && !('unit' in next) && event.target !== next.target;

/** @type {(path: Point[], cells: number) => Point} */
const along = (path, cells) => {
  for (let i = 1; i < path.length; i++) {
    const [from, to] = [path[i - 1], path[i]];
    const share = cells / distance(from, to);
    if (share < 1) return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
    cells -= distance(from, to);
  }
  return path[path.length - 1];
};
