/**
 * Something that is shown for a while.
 * @typedef {object} Beat
 * @property {() => number} begin returns how many milliseconds it takes
 * @property {(progress: number) => void} [play] from 0 to 1, and always called with 1 last
 */

/** Beyond this the oldest are skipped, so that a hidden tab, which draws nothing, builds no endless backlog. */
export const MAX_BEATS = 1000;
/** Each this many that wait add the usual speed once more. */
const BEATS_PER_SPEED = 60;

/** Plays beats one after another. */
export class Beats {
  /** @type {Beat[]} */
  #waiting = [];
  /** @type {{beat: Beat, durationMs: number, playedMs: number} | null} */
  #current = null;
  #lastMs = 0;

  get busy() {
    return this.#current !== null || this.#waiting.length > 0;
  }

  /** @param {Beat} beat */
  add(beat) {
    this.#waiting.push(beat);
    while (this.#waiting.length > MAX_BEATS) this.#playFor(Infinity);
  }

  /** @param {number} nowMs */
  advance(nowMs) {
    const speed = 1 + Math.floor(this.#waiting.length / BEATS_PER_SPEED);
    let spareMs = this.#current ? (nowMs - this.#lastMs) * speed : 0;
    this.#lastMs = nowMs;
    while (this.busy && spareMs >= 0) spareMs = this.#playFor(spareMs);
  }

  skip() {
    while (this.busy) this.#playFor(Infinity);
  }

  /**
   * Plays the first beat, and returns the time that is left over, which is negative if the beat goes on.
   * @param {number} ms
   */
  #playFor(ms) {
    if (!this.#current) {
      const beat = /** @type {Beat} */ (this.#waiting.shift());
      this.#current = { beat, durationMs: beat.begin(), playedMs: 0 };
    }
    const { beat, durationMs } = this.#current;
    const playedMs = (this.#current.playedMs += ms);
    const over = playedMs >= durationMs;
    if (over) this.#current = null;
    beat.play?.(over ? 1 : playedMs / durationMs);
    return playedMs - durationMs;
  }
}
