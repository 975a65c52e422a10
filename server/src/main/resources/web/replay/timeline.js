/** @import { Replay } from 'warhost-client' */
/** @import { Playback } from '../turns/playback.js' */

/**
 * How a recording's time passes, and what a place on the seek bar means.
 * @typedef {object} Timeline
 * @property {number} length
 * @property {number} position from 0 to the length
 * @property {number} stride how far one key press jumps
 * @property {boolean} over
 * @property {(elapsedMs: number) => void} advance
 * @property {(position: number) => void} seek
 */

const STRIDE_SECONDS = 5;
const STRIDE_FRAMES = 5;

/**
 * Real time: a position is a count of ticks.
 * @implements {Timeline}
 */
export class ByTicks {
  #replay;
  #firstTick;

  /** @param {Replay} replay */
  constructor(replay) {
    this.#replay = replay;
    this.#firstTick = replay.frameTicks[0];
    this.length = replay.frameTicks[replay.frameTicks.length - 1] - this.#firstTick;
    this.stride = STRIDE_SECONDS * replay.picture.welcome.tickRate;
  }

  get position() {
    return this.#replay.tick - this.#firstTick;
  }

  get over() {
    return this.position === this.length;
  }

  /** @param {number} elapsedMs */
  advance(elapsedMs) {
    this.#replay.playTo(this.#replay.tick + (elapsedMs * this.#replay.picture.welcome.tickRate) / 1000);
  }

  /** @param {number} position */
  seek(position) {
    this.#replay.seek(this.#firstTick + position);
  }
}

/**
 * Turn play: a position is a count of frames. Each takes as long as its animations, so the time that players took to
 * think is left out.
 * @implements {Timeline}
 */
export class ByFrames {
  position = 0;
  stride = STRIDE_FRAMES;
  #playedMs = 0;
  #replay;
  #playback;

  /**
   * @param {Replay} replay
   * @param {Playback} playback of it
   */
  constructor(replay, playback) {
    this.#replay = replay;
    this.#playback = playback;
    this.length = replay.frameTicks.length - 1;
  }

  get over() {
    return this.position === this.length && !this.#playback.busy;
  }

  /** @param {number} elapsedMs */
  advance(elapsedMs) {
    if (!this.#playback.busy && this.position < this.length) {
      this.#replay.playTo(this.#replay.frameTicks[++this.position]);
    }
    this.#playback.advance((this.#playedMs += elapsedMs));
  }

  /** @param {number} position */
  seek(position) {
    this.position = position;
    this.#replay.seek(this.#replay.frameTicks[position]);
    this.#playback.skip();
  }
}
