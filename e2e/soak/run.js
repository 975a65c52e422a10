import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** @typedef {Awaited<ReturnType<typeof import('../server.js').startServer>>} Server */

/** What all who take part in one soak share: the server, the end, and the tally. */
export class Run {
  /** @type {Record<string, number>} */
  done = {};
  /** @type {string[]} */
  failures = [];
  #ending = new AbortController();

  /** @param {Server} server */
  constructor(server) {
    this.server = server;
    setMaxListeners(0, this.#ending.signal);
  }

  get over() {
    return this.#ending.signal.aborted;
  }

  end() {
    this.#ending.abort();
  }

  /** @type {(least: number, most: number) => number} */
  between = (least, most) => least + Math.random() * (most - least);

  /** @param {string} what */
  count(what) {
    this.done[what] = (this.done[what] ?? 0) + 1;
  }

  /** @param {string} what */
  fail(what) {
    this.failures.push(what);
    console.error(what);
  }

  /**
   * Waits, but not beyond the end.
   * @param {number} seconds
   */
  async pause(seconds) {
    await sleep(seconds * 1000, null, { signal: this.#ending.signal }).catch(() => {});
  }

  /**
   * Does something again and again until the end, and notes how each time went.
   * @param {string} name
   * @param {() => Promise<unknown>} action
   */
  async repeat(name, action, restSeconds = 1) {
    while (!this.over) {
      await action().then(
        () => this.count(name),
        (error) => this.fail(`${name}: ${error.message}`),
      );
      await this.pause(restSeconds);
    }
  }

  /**
   * Waits for headroom, as a backend should.
   * @param {object} scenario
   */
  async createBattle(scenario) {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.server.createBattle(scenario);
      } catch (error) {
        if (!String(error).includes('gave 503') || attempt === 12) throw error;
        this.count('no headroom');
        await sleep(5000);
      }
    }
  }
}
