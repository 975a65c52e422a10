/**
 * Says which moment of the battle to draw, as a fractional tick that never goes back and never passes the latest frame.
 *
 * Whenever a frame comes, the playhead takes the speed that would bring it to that frame in one `delay`: a tick's
 * length plus the smoothing. The next frame normally comes well before then. So it settles about one delay behind and
 * at the pace that frames really have, even from a server that has slowed. Jitter only bends its speed, and when frames
 * stop it comes to rest exactly on the last. It never guesses ahead, so a unit that stops does not overshoot.
 */
export class Playhead {
  #tickMs;
  #smoothingMs;
  #delayMs;
  #latestTick;
  #fromTick;
  #fromMs = 0;

  /**
   * @param {number} tick where it starts
   * @param {number} tickRate
   * @param {number} smoothingMs
   */
  constructor(tick, tickRate, smoothingMs) {
    this.#tickMs = 1000 / tickRate;
    this.#smoothingMs = smoothingMs;
    this.#delayMs = this.#tickMs + smoothingMs;
    this.#latestTick = this.#fromTick = tick;
  }

  /** Nothing before this will be drawn again. */
  get earliestTick() {
    return this.#fromTick;
  }

  /**
   * @param {number} tick of a frame that has just come
   * @param {number} timeMs
   * @param {number} pace below 1 when the server has slowed the battle, which makes a tick that much longer
   */
  advance(tick, timeMs, pace) {
    const now = this.tickAt(timeMs);
    const tickMs = this.#tickMs / pace;
    this.#delayMs = tickMs + this.#smoothingMs;
    const delayTicks = this.#delayMs / tickMs;
    // From rest, it skips the ticks on which nothing happened. In a burst, it skips what it could not catch up with.
    const maxLagTicks = now === this.#latestTick ? delayTicks : 3 * delayTicks;
    this.#fromTick = Math.max(now, tick - maxLagTicks);
    this.#fromMs = timeMs;
    this.#latestTick = tick;
  }

  /** @param {number} timeMs */
  tickAt(timeMs) {
    const progress = Math.max(0, timeMs - this.#fromMs) / this.#delayMs;
    return progress >= 1 ? this.#latestTick : this.#fromTick + (this.#latestTick - this.#fromTick) * progress;
  }
}
