import { WarhostError } from './error.js';

const MAX_REDIRECTS_IN_A_ROW = 5;

/**
 * Chooses where to say hello. Attempts go in rounds: the address that the user gave, then the fallbacks of the latest
 * welcome. The address that sent that welcome comes last, because a frozen node takes the longest to fail.
 */
export class Addresses {
  #first;
  #current;
  #round;
  #position = 0;
  #redirects = 0;

  /** @param {string} first */
  constructor(first) {
    this.#first = first;
    this.#current = first;
    this.#round = [first];
  }

  get current() {
    return this.#current;
  }

  /** Whether a redirect led to the current address, and no welcome has come from it yet. */
  get isRedirected() {
    return this.#redirects > 0;
  }

  /**
   * Moves to the address that a redirect names, or returns why not.
   *
   * @param {string} url
   * @returns {WarhostError | null}
   */
  follow(url) {
    const flaw =
      this.#redirects === MAX_REDIRECTS_IN_A_ROW
        ? `there have been ${MAX_REDIRECTS_IN_A_ROW} in a row`
        : this.#flawOf(url);
    if (flaw) return new WarhostError('bad-redirect', `cannot follow the redirect to ${url}: ${flaw}`);
    this.#redirects++;
    this.#current = url;
    return null;
  }

  /**
   * Ends the round, and plans the one that follows the loss of this connection.
   *
   * @param {string[]} fallbacks
   */
  welcomed(fallbacks) {
    const others = new Set([this.#first, ...fallbacks.filter((url) => !this.#flawOf(url))]);
    others.delete(this.#current);
    this.#round = [...others, this.#current];
    this.#position = this.#round.length - 1;
    this.#redirects = 0;
  }

  /** Gives the current address up for the next. */
  advance() {
    this.#position = (this.#position + 1) % this.#round.length;
    this.#current = this.#round[this.#position];
    this.#redirects = 0;
  }

  get startsRound() {
    return this.#position === 0;
  }

  /** @param {string} url one that a server named */
  #flawOf(url) {
    if (!isSocketAddress(url)) return 'it is not a ws or wss address';
    return isSecure(this.#current) && !isSecure(url) ? 'it would send the ticket without TLS' : null;
  }
}

/** @param {string} url */
function isSocketAddress(url) {
  try {
    return /^wss?:\/\/[^#]+$/i.test(url) && new URL(url).host !== '';
  } catch {
    return false;
  }
}

/** @param {string} url which a WebSocket also takes as `https` */
function isSecure(url) {
  return /^\s*(wss|https):/i.test(url);
}
