import { inTurns } from '../show.js';
import { isDeploying, mayAct } from '../turns/readiness.js';

/** @import { BattleClient, Entity, Preview, Reach } from 'warhost-client' */
/** @import { Point } from '../maths.js' */
/** @import { Show } from '../show.js' */
/** @import { Intent } from './intent.js' */

/**
 * What the server says of the selected unit and of the order under the cursor.
 * @typedef {object} Advice
 * @property {Intent | null} intent
 * @property {Reach['reach']} [reach]
 * @property {Point[]} [path]
 * @property {Preview} [preview]
 */

/** In real time everything moves, so a preview is asked for again this often. */
const REFRESH_MS = 150;

/** Asks the server for move ranges, paths and previews, and only when the question has changed. */
export class Advisor {
  /** @type {Inquiry<Reach>} */
  #reach = new Inquiry();
  /** @type {Inquiry<Preview>} */
  #preview = new Inquiry();
  #changes = 0;
  #client;
  #show;

  /**
   * @param {Pick<BattleClient, 'reach' | 'preview'>} client
   * @param {Pick<Show, 'picture' | 'on' | 'busy'>} show
   */
  constructor(client, show) {
    this.#client = client;
    this.#show = show;
    for (const type of /** @type {const} */ (['frame', 'turn', 'sky'])) show.on(type, () => this.#changes++);
  }

  /**
   * @param {Entity | undefined} unit the selected one
   * @param {Intent | null} intent
   * @param {number} nowMs
   * @returns {Advice}
   */
  advise(unit, intent, nowMs) {
    const { picture, busy } = this.#show;
    // An answer would be about a battle that the screen does not show yet.
    if (busy || picture.seats.state !== 'running') return { intent: null };
    return { intent, ...this.#reachOf(unit, intent), preview: this.#previewOf(intent, nowMs) };
  }

  /**
   * @param {Entity | undefined} unit
   * @param {Intent | null} intent
   */
  #reachOf(unit, intent) {
    const { picture } = this.#show;
    if (!unit || unit.inside !== null || !mayAct(picture, unit) || isDeploying(picture)) return {};
    const place = intent?.action === 'move' ? intent.place : undefined;
    const query = { unit: unit.id, ...place };
    const answer = this.#reach.follow([unit.id, this.#changes], query, () => this.#client.reach(query));
    const reach = answer?.reach;
    return { reach, path: reach && place && costOf(reach, place) > 0 ? answer.path : undefined };
  }

  /**
   * @param {Intent | null} intent
   * @param {number} nowMs
   */
  #previewOf(intent, nowMs) {
    if (!intent?.ability || intent.refusal) return undefined;
    const { unit, ability, target, place } = intent;
    const query = { unit: unit.id, ability: ability.name, ...(target ? { target } : place) };
    const [topic, detail] = inTurns(this.#show.picture)
      ? [[query, this.#changes], null]
      : [
          [unit.id, ability.name, target],
          [query, Math.floor(nowMs / REFRESH_MS)],
        ];
    return this.#preview.follow(topic, detail, () => this.#client.preview(query));
  }
}

/**
 * The movement points that it takes to get to a place, or -1.
 * @param {NonNullable<Reach['reach']>} reach
 * @param {Point} place
 */
export function costOf({ x, y, width, height, costs }, place) {
  const [column, row] = [Math.floor(place.x) - x, Math.floor(place.y) - y];
  return column >= 0 && column < width && row >= 0 && row < height ? costs[row * width + column] : -1;
}

/**
 * A question that keeps changing. An answer on another topic is never given. One that is off only in detail stands in
 * until the next comes, so that nothing flickers while the mouse moves.
 * @template Answer
 */
class Inquiry {
  #topic = '';
  #detail = '';
  /** @type {Answer | undefined} */
  #answer;

  /**
   * @param {unknown} topic
   * @param {unknown} detail
   * @param {() => Promise<Answer | null>} ask
   */
  follow(topic, detail, ask) {
    const [topicKey, detailKey] = [JSON.stringify(topic), JSON.stringify(detail)];
    if (topicKey === this.#topic && detailKey === this.#detail) return this.#answer;
    if (topicKey !== this.#topic) this.#answer = undefined;
    [this.#topic, this.#detail] = [topicKey, detailKey];
    ask().then(
      (answer) => answer && topicKey === this.#topic && (this.#answer = answer),
      // The connection is gone for good, which the page says elsewhere.
      () => (this.#answer = undefined),
    );
    return this.#answer;
  }
}
