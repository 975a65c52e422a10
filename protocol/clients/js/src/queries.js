/** @import { Result } from './messages.js' */

/** 50 a second, which is a quarter of the server's limit on messages. */
const SEND_INTERVAL_MS = 20;

/** @typedef {{query: object, resolve: (answer: Result | null) => void, reject: (error: Error) => void}} Question */

/**
 * The questions of one type, which may be asked on every move of the mouse. One is in flight at a time, and of those
 * asked meanwhile only the last is sent, so a slow link builds no backlog. Their seqs are apart from those of commands.
 */
export class Queries {
  /** @type {Question | null} */
  #inFlight = null;
  /** @type {Question | null} */
  #next = null;
  #seq = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  /** @type {((message: object) => void) | null} */
  #send = null;

  /**
   * @param {object} query
   * @returns {Promise<Result | null>} null if a later question takes its place
   */
  ask(query) {
    return new Promise((resolve, reject) => {
      this.#next?.resolve(null);
      this.#next = { query, resolve, reject };
      this.#flush();
    });
  }

  /** @param {(message: object) => void} send */
  connected(send) {
    this.#send = send;
    this.#flush();
  }

  disconnected() {
    this.#send = null;
    clearTimeout(this.#pause);
    this.#pause = undefined;
    if (this.#next) this.#inFlight?.resolve(null);
    else this.#next = this.#inFlight;
    this.#inFlight = null;
  }

  /** @param {Result} result */
  answer(result) {
    if (result.seq !== this.#seq) return;
    this.#inFlight?.resolve(result);
    this.#inFlight = null;
    this.#flush();
  }

  /** @param {Error} error */
  failAll(error) {
    for (const question of [this.#inFlight, this.#next]) question?.reject(error);
    this.#inFlight = this.#next = null;
  }

  #flush() {
    if (!this.#send || !this.#next || this.#inFlight || this.#pause !== undefined) return;
    this.#inFlight = this.#next;
    this.#next = null;
    this.#send({ ...this.#inFlight.query, seq: ++this.#seq });
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.#flush();
    }, SEND_INTERVAL_MS);
  }
}
