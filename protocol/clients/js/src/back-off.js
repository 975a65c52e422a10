const FIRST_MS = 250;
const BRIEF_MS = 1000;
const MAX_MS = 8000;

/** The wait before a round of attempts, which doubles each time. */
export class BackOff {
  #longestMs = FIRST_MS;

  /** A random share, so that the clients of a lost server do not all come back at once. */
  nextMs() {
    const waitMs = this.#longestMs * (0.5 + Math.random() / 2);
    this.#longestMs = Math.min(2 * this.#longestMs, MAX_MS);
    return waitMs;
  }

  reset() {
    this.#longestMs = FIRST_MS;
  }

  keepBrief() {
    this.#longestMs = Math.min(this.#longestMs, BRIEF_MS);
  }
}
