import { readEnter, readLeave, readUpdate } from './binary-entities.js';
import { readEvent } from './binary-events.js';
import { Cursor } from './cursor.js';
import { Glossary } from './glossary.js';
import { FRAME, HEAD, SECTION } from './layout.js';

/** @import { Frame } from './frames.js' */
/** @import { ServerMessage } from './messages.js' */

/** Turns one connection's messages, of either encoding, into the shapes of the JSON one. */
export class Decoder {
  #names = new Glossary();

  /**
   * @param {string | ArrayBuffer} data
   * @returns {ServerMessage}
   */
  decode(data) {
    if (typeof data !== 'string') return this.#binary(new Cursor(new Uint8Array(data)));
    /** @type {ServerMessage} */
    const message = JSON.parse(data);
    this.#names.learn(message);
    return message;
  }

  /**
   * @param {Cursor} cursor
   * @returns {ServerMessage}
   */
  #binary(cursor) {
    const head = cursor.u8();
    if (head >> 4 !== FRAME) return { type: 'unknown' };
    /** @type {Frame} */
    const frame = { tick: cursor.varint(), reset: (head & HEAD.reset) !== 0, more: (head & HEAD.more) !== 0 };
    while (cursor.hasMore) {
      const tag = cursor.u8();
      cursor.within(cursor.u16(), () => {
        if (tag === SECTION.enter) frame.enter = this.#records(cursor, readEnter);
        else if (tag === SECTION.update) frame.update = this.#records(cursor, readUpdate);
        else if (tag === SECTION.events) frame.events = this.#records(cursor, readEvent);
        else if (tag === SECTION.leave) frame.leave = this.#records(cursor, readLeave);
      });
    }
    return { type: 'frame', ...frame };
  }

  /**
   * @template T
   * @param {Cursor} section
   * @param {(cursor: Cursor, bits: number, names: Glossary) => T | undefined} read gives nothing for a record to skip
   */
  #records(section, read) {
    /** @type {T[]} */
    const known = [];
    while (section.hasMore) {
      const head = section.varint();
      section.within(Math.floor(head / 4), () => {
        const record = read(section, head & 3, this.#names);
        if (record) known.push(record);
      });
    }
    return known;
  }
}
