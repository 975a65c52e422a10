import { EVENT_TYPES } from './layout.js';
import { Scene } from './scene.js';
import { joinOverview, joinSight } from './subscriptions.js';

/** @import { Frame } from './frames.js' */
/** @import { OverviewPart, ServerMessage, Welcome } from './messages.js' */
/** @import { Notices, Picture } from './types.js' */

/** @typedef {<T extends keyof Notices>(type: T, notice: Notices[T]) => void} Notify */

/**
 * Rebuilds the picture from the server's messages alone. What comes in parts is held back until it is whole, and after
 * a reconnect the old picture stays until the new one replaces it, so there is no moment at which it may not be drawn.
 */
export class Mirror {
  #described = {
    kinds: new Map(),
    propKinds: new Map(),
    cellKinds: new Map(),
    lightKinds: new Map(),
    statusKinds: new Map(),
  };
  /** @type {Frame[]} */
  #frameParts = [];
  /** @type {OverviewPart[]} */
  #overviewParts = [];
  /** @type {Parameters<typeof joinSight>[0]} */
  #sightStrips = [];
  #scene;
  #notify;

  /**
   * @param {Welcome} welcome the first
   * @param {number} smoothingMs
   * @param {Notify} notify
   */
  constructor(welcome, smoothingMs, notify) {
    this.#scene = new Scene(this.#described, smoothingMs);
    this.#notify = notify;
    const { unit, prop, cell, light } = this.#scene.byType;
    /** @type {Picture} */
    this.picture = {
      welcome,
      tick: welcome.tick,
      entities: unit,
      props: prop,
      cells: cell,
      lights: light,
      ...this.#described,
      terrain: new Uint8Array(welcome.map.width * welcome.map.height),
      seats: { state: welcome.state, seats: [] },
      turn: null,
      sky: null,
      pace: 1,
      objectives: [],
      ended: null,
      overview: null,
      sight: null,
      view: null,
      stats: null,
    };
  }

  /** @param {number} timeMs */
  drawList(timeMs) {
    return this.#scene.drawList(timeMs);
  }

  /** @param {number} moment a fractional tick */
  drawListAt(moment) {
    return this.#scene.drawListAt(moment);
  }

  /**
   * Throws if the message contradicts those before it.
   *
   * @param {ServerMessage} message
   * @param {number} timeMs when it came
   */
  apply(message, timeMs) {
    const { picture } = this;
    switch (message.type) {
      case 'welcome':
        picture.welcome = message;
        this.#frameParts = [];
        this.#overviewParts = [];
        this.#sightStrips = [];
        if (picture.pace !== 1) this.#notify('pace', (picture.pace = 1));
        return;
      case 'terrain':
        return this.#paint(message);
      case 'kind':
        return void this.#described.kinds.set(message.name, message);
      case 'prop-kind':
        return void this.#described.propKinds.set(message.name, message);
      case 'cell-kind':
        return void this.#described.cellKinds.set(message.name, message);
      case 'light-kind':
        return void this.#described.lightKinds.set(message.name, message);
      case 'status-kind':
        return void this.#described.statusKinds.set(message.name, message);
      case 'turn': {
        const endsAtMs = message.remainingMs === undefined ? null : timeMs + message.remainingMs;
        return this.#notify('turn', (picture.turn = { ...message, endsAtMs }));
      }
      case 'sky':
        return this.#notify('sky', (picture.sky = message));
      case 'pace':
        return this.#notify('pace', (picture.pace = message.factor));
      case 'objectives':
        return this.#notify('objectives', (picture.objectives = message.objectives));
      case 'signal':
        return this.#notify('signal', message);
      case 'frame':
        return this.#addFramePart(message, timeMs);
      case 'overview':
        return this.#addOverviewPart(message);
      case 'sight':
        this.#sightStrips.push(message);
        if (!message.more) this.#notify('sight', (picture.sight = joinSight(this.#sightStrips.splice(0))));
        return;
      case 'seats':
        return this.#notify('seats', (picture.seats = message));
      case 'view':
        return this.#notify('view', (picture.view = message));
      case 'stats':
        return this.#notify('stats', (picture.stats = message));
      case 'ended':
        // Every later connection is told again.
        if (!picture.ended) this.#notify('ended', (picture.ended = message));
    }
  }

  /** @param {{start: number, runs: number[]}} stretch */
  #paint({ start, runs }) {
    const { terrain } = this.picture;
    let cell = start;
    for (let pair = 0; pair < runs.length; pair += 2) terrain.fill(runs[pair], cell, (cell += runs[pair + 1]));
    if (cell > terrain.length) throw new Error(`terrain runs off the map, to cell ${cell}`);
  }

  /**
   * @param {Frame} part
   * @param {number} timeMs
   */
  #addFramePart(part, timeMs) {
    if (part.reset) this.#frameParts = [];
    this.#frameParts.push(part);
    if (part.more) return;

    const parts = this.#frameParts.splice(0);
    const { changed, left } = this.#scene.apply(parts, this.picture, timeMs);
    const events = parts.flatMap(({ events = [] }) => events).filter(({ type }) => EVENT_TYPES.includes(type));
    this.picture.tick = part.tick;
    for (const event of events) this.#notify('event', event);
    for (const { entity, reason } of left) if (entity.type === 'unit') this.#notify('leave', { entity, reason });
    this.#notify('frame', { tick: part.tick, reset: parts[0].reset ?? false, events, changed, left });
  }

  /** @param {OverviewPart} part */
  #addOverviewPart(part) {
    this.#overviewParts.push(part);
    if (part.more) return;
    this.picture.overview = joinOverview(this.#overviewParts.splice(0), this.picture.welcome.teams);
    this.#notify('overview', this.picture.overview);
  }
}
