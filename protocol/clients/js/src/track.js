/** @import { Motion } from './frames.js' */
/** @import { Entity, Light } from './types.js' */

/** @typedef {{tick: number, x: number, y: number, velocityX: number, velocityY: number}} Leg */

/**
 * One entity's recent course, as legs: from its tick on, each gives the place on every whole tick until the next leg.
 * A JSON update is a leg with no velocity, so both encodings are drawn by one rule.
 */
export class Track {
  /** @type {Leg[]} oldest first, never empty */
  #legs;
  #entity;

  /**
   * @param {Entity | Light} entity at its place on that tick
   * @param {Motion} motion
   * @param {number} tick
   */
  constructor(entity, { velocityX = 0, velocityY = 0 }, tick) {
    this.#entity = entity;
    this.#legs = [{ tick, x: entity.x, y: entity.y, velocityX, velocityY }];
  }

  get isGliding() {
    const { velocityX, velocityY } = this.#legs[this.#legs.length - 1];
    return velocityX !== 0 || velocityY !== 0;
  }

  /**
   * @param {Motion} motion
   * @param {number} tick
   * @param {number} earliestTick legs that end by then are dropped
   */
  steer({ x, y, velocityX = 0, velocityY = 0 }, tick, earliestTick) {
    const entity = this.#entity;
    const legs = this.#legs;
    legs.push({ tick, x: x ?? entity.x, y: y ?? entity.y, velocityX, velocityY });
    while (legs.length > 1 && legs[1].tick <= earliestTick) legs.shift();
  }

  /** @param {number} tick the latest */
  moveTo(tick) {
    const leg = this.#legs[this.#legs.length - 1];
    this.#entity.x = xOn(leg, tick);
    this.#entity.y = yOn(leg, tick);
  }

  /** @param {number} moment a fractional tick */
  drawAt(moment) {
    const before = Math.floor(moment);
    const from = this.#legOn(before);
    const to = this.#legOn(before + 1);
    const x = xOn(from, before);
    const y = yOn(from, before);
    this.#entity.drawX = x + (xOn(to, before + 1) - x) * (moment - before);
    this.#entity.drawY = y + (yOn(to, before + 1) - y) * (moment - before);
  }

  /** @param {number} tick */
  #legOn(tick) {
    let index = this.#legs.length - 1;
    while (index > 0 && this.#legs[index].tick > tick) index--;
    return this.#legs[index];
  }
}

// Until the playhead reaches the tick on which an entity entered, it stands where it entered.
/** @type {(leg: Leg, tick: number) => number} */
const xOn = (leg, tick) => leg.x + leg.velocityX * Math.max(0, tick - leg.tick);
/** @type {(leg: Leg, tick: number) => number} */
const yOn = (leg, tick) => leg.y + leg.velocityY * Math.max(0, tick - leg.tick);
