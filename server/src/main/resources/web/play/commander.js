import { inTurns } from '../show.js';
import { hasPointsLeft, isDeploying, isMyTurn } from '../turns/readiness.js';
import { whyRefused } from '../wording.js';
import { intentAt, pick } from './intent.js';
import { Selection, unitsIn } from './selection.js';

/** @import { BattleClient, BattleEvent, Entity, Order, Result } from 'warhost-client' */
/** @import { Point, Rect } from '../maths.js' */
/** @import { Show } from '../show.js' */
/** @import { Armies } from '../units/armies.js' */
/** @import { Aim, Intent } from './intent.js' */

/**
 * @typedef {object} Feedback
 * @property {(place: Point, hostile: boolean) => void} ordered
 * @property {(message: string) => void} refused
 * @property {(place: Point) => void} diverted units go there, because their goal cannot be reached
 * @property {(unit: Entity) => void} called a unit was selected without a click on it, so it may be off the screen
 */

const FAILURES = new Map([
  ['unreachable', 'no path leads there'],
  ['blocked', 'the way is blocked, and the order was given up'],
  ['target-lost', 'the target was lost'],
]);

/** Turns what a player points at into a selection and orders. It knows nothing of the page. */
export class Commander {
  selection = new Selection();
  /** @type {Aim | null} what the next click will aim */
  aiming = null;
  /** @type {number | undefined} */
  #turnId;
  #divertedSeq = 0;
  #client;
  #picture;
  #armies;
  #feedback;

  /**
   * @param {Pick<BattleClient, 'order' | 'endTurn'>} client
   * @param {Pick<Show, 'picture' | 'on'>} show
   * @param {Armies} armies
   * @param {Feedback} feedback
   */
  constructor(client, show, armies, feedback) {
    this.#client = client;
    this.#picture = show.picture;
    this.#armies = armies;
    this.#feedback = feedback;
    show.on('event', (event) => {
      if (event.type === 'died' || event.type === 'converted') this.#release(event.unit);
      if (show.picture.welcome.seat !== null) this.#tellOfTrouble(event);
    });
    show.on('leave', ({ entity, reason }) => reason === 'died' && this.#release(entity.id));
    show.on('turn', () => this.#beginTurn());
    this.#beginTurn();
  }

  /** The selected units, as they are now or were last seen. */
  get units() {
    return this.selection.units.map((unit) => this.#picture.entities.get(unit.id) ?? unit);
  }

  /** All that the player commands and has in view, in a steady order. */
  get army() {
    return this.#mine.sort((a, b) => this.#armies.kindOf(a).index - this.#armies.kindOf(b).index || a.id - b.id);
  }

  /** The player's units that are inside a selected one. */
  get passengers() {
    return this.#mine.filter(({ inside }) => inside !== null && this.selection.has(inside));
  }

  /** Those of the selected units. In real time, the ones that need an order come first. */
  get abilities() {
    const all = this.selection.units.flatMap((unit) => this.#armies.kindOf(unit).abilities);
    const distinct = [...new Map(all.map((ability) => [ability.index, ability])).values()];
    return inTurns(this.#picture)
      ? distinct
      : distinct.sort((a, b) => Number(a.automatic) - Number(b.automatic) || a.index - b.index);
  }

  /** The ability being aimed, and who would use it. */
  get aimed() {
    const intent = this.aiming && this.intentAt({ x: 0, y: 0 }, false);
    return intent?.ability ? { unit: intent.unit, ability: intent.ability } : null;
  }

  /**
   * @param {Point} place
   * @param {boolean} precise
   */
  intentAt(place, precise) {
    const { units, aiming } = this;
    return units.length === 0
      ? null
      : intentAt({ picture: this.#picture, armies: this.#armies, units, aiming }, place, precise);
  }

  /**
   * The main button. It aims, or selects, or in turn play gives the order that the place calls for.
   * @param {Point} place
   * @param {{queue: boolean, precise: boolean}} how
   */
  click(place, how) {
    const ordering = inTurns(this.#picture) && !this.#mineAt(place);
    if (this.aiming || ordering) this.orderAt(place, how);
    else if (how.precise) this.selectAt(place, how.queue);
  }

  /**
   * @param {Point} place
   * @param {boolean} adding
   */
  selectAt(place, adding) {
    const unit = this.#mineAt(place);
    if (!adding || inTurns(this.#picture)) this.selection.replace(unit ? [unit] : []);
    else if (unit) this.selection.toggle(unit);
  }

  /**
   * @param {Rect} rect
   * @param {boolean} adding
   */
  selectIn(rect, adding) {
    this.selection[adding ? 'add' : 'replace'](unitsIn(this.#mine, rect));
  }

  /**
   * @param {Point} place
   * @param {Rect} view
   */
  selectKindAt(place, view) {
    const kind = inTurns(this.#picture) ? undefined : this.#mineAt(place)?.kind;
    this.selection.add(unitsIn(this.#mine, view).filter((unit) => unit.kind === kind));
  }

  /** @param {Entity} unit */
  call(unit) {
    this.aiming = null;
    this.selection.replace([unit]);
    this.#feedback.called(unit);
  }

  /** Selects the next unit that has points left, or else simply the next. */
  callNext() {
    const { army } = this;
    const after = army.findIndex(({ id }) => this.selection.has(id)) + 1;
    const inOrder = [...army.slice(after), ...army.slice(0, after)];
    const next = inOrder.find((unit) => hasPointsLeft(this.#picture, unit)) ?? inOrder.at(0);
    if (next) this.call(next);
  }

  /** @param {Aim | undefined} what */
  aim(what) {
    if (what && this.selection.units.length > 0 && !isDeploying(this.#picture)) this.aiming = what;
  }

  cancel() {
    if (this.aiming) this.aiming = null;
    else this.selection.replace([]);
  }

  /**
   * Gives the order being aimed, or else attacks an enemy, enters a carrier or moves.
   * @param {Point} place
   * @param {{queue: boolean, precise: boolean}} how
   */
  orderAt(place, { queue, precise }) {
    const intent = this.intentAt(place, precise);
    if (!intent) return;
    if (intent.refusal) return this.#feedback.refused(intent.refusal);
    const queued = queue && !inTurns(this.#picture);
    this.#send(this.units, { ...orderOf(intent), queue: queued });
    this.#feedback.ordered(
      intent.place,
      intent.action.startsWith('attack') || !!intent.ability?.targets.includes('enemies'),
    );
    if (!queued) this.aiming = null;
  }

  /** @param {'stop' | 'hold'} action */
  halt(action) {
    this.aiming = null;
    this.#send(this.units, { action });
  }

  /** The selected passengers come out, and so do those of the selected carriers. */
  unload() {
    const leaving = [...this.units.filter(({ inside }) => inside !== null), ...this.passengers];
    for (const group of inTurns(this.#picture) ? leaving.map((unit) => [unit]) : [leaving]) {
      this.#send(group, { action: 'leave' });
    }
  }

  endTurn() {
    if (isMyTurn(this.#picture)) void this.#report(this.#client.endTurn(this.#turnId));
  }

  get #mine() {
    return [...this.#picture.entities.values()].filter((unit) => this.#armies.isMine(unit));
  }

  /** @param {Point} place */
  #mineAt(place) {
    return pick(this.#picture, place, (unit) => this.#armies.isMine(unit));
  }

  /** @param {number} id */
  #release(id) {
    this.selection.remove(id);
    if (this.selection.units.length === 0) this.aiming = null;
  }

  /** @param {BattleEvent} event */
  #tellOfTrouble(event) {
    const failure = event.type === 'order-done' && FAILURES.get(event.reason);
    if (failure) this.#feedback.refused(failure);
    // Each unit of a group reports for itself.
    if (event.type !== 'unreachable' || event.seq === this.#divertedSeq) return;
    this.#divertedSeq = event.seq;
    this.#feedback.refused('no path leads there, so they go as near as they can');
    this.#feedback.diverted({ x: event.aimX, y: event.aimY });
  }

  #beginTurn() {
    const turnId = this.#picture.turn?.turnId;
    if (turnId === this.#turnId) return;
    this.#turnId = turnId;
    this.aiming = null;
    this.selection.replace([]);
    if (isMyTurn(this.#picture)) this.callNext();
  }

  /**
   * The order names the turn that is on the screen, so a late click is not spent on a later turn.
   * @param {Entity[]} units
   * @param {{action: Order['action'], queue?: boolean}} what
   */
  async #send(units, what) {
    if (units.length === 0) return;
    const ids = units.map(({ id }) => id);
    const order = /** @type {Order} */ ({ ...what, units: ids, turnId: this.#turnId });
    const code = await this.#report(this.#client.order(order));
    // They died out of view.
    if (code === 'unknown-unit') for (const id of ids) this.#release(id);
  }

  /** @param {Promise<Result>} command */
  async #report(command) {
    const { error } = await command.catch((error) => ({ error }));
    if (error) this.#feedback.refused(whyRefused(error));
    return error?.code;
  }
}

/** @param {Intent} intent */
function orderOf({ action, ability, target, place }) {
  return { action, ...(action === 'ability' && { ability: ability?.name }), ...(target ? { target } : place) };
}
