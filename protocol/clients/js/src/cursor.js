const UNITS_PER_CELL = 4096;

/** Enough for 53 bits. */
const MAX_VARINT_BYTES = 8;

/** Reads the numbers of a binary frame, and never past the end of the section or record that it is in. */
export class Cursor {
  #bytes;
  #at = 0;
  #end;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
    this.#end = bytes.length;
  }

  get hasMore() {
    return this.#at < this.#end;
  }

  /**
   * Lets `read` see only the next `length` bytes, then moves past them however many it took. That is what skips the
   * tags, types and fields of later releases.
   *
   * @param {number} length
   * @param {() => void} read
   */
  within(length, read) {
    const outerEnd = this.#end;
    this.#require(length);
    this.#end = this.#at + length;
    read();
    this.#at = this.#end;
    this.#end = outerEnd;
  }

  /** @param {number} length */
  bytes(length) {
    this.#require(length);
    return this.#bytes.subarray(this.#at, (this.#at += length));
  }

  u8() {
    this.#require(1);
    return this.#bytes[this.#at++];
  }

  u16() {
    return this.u8() | (this.u8() << 8);
  }

  id() {
    return this.u16() | (this.u16() << 16);
  }

  varint() {
    // Multiplies, because a shift would cut a seq to 32 bits.
    for (let read = 0, value = 0, weight = 1; read < MAX_VARINT_BYTES; read++, weight *= 0x80) {
      const byte = this.u8();
      value += (byte & 0x7f) * weight;
      if (byte < 0x80) return value;
    }
    throw new Error(`the varint before byte ${this.#at} is longer than ${MAX_VARINT_BYTES} bytes`);
  }

  /**
   * A count, and that many items.
   *
   * @template T
   * @param {() => T} item
   */
  list(item) {
    const items = [];
    for (let left = this.varint(); left > 0; left--) items.push(item());
    return items;
  }

  /** In cells, as are the next two. */
  coordinate() {
    return (this.u16() | (this.u8() << 16)) / UNITS_PER_CELL;
  }

  distance() {
    return this.varint() / UNITS_PER_CELL;
  }

  signedDistance() {
    const zigzag = this.varint();
    return ((zigzag >>> 1) ^ -(zigzag & 1)) / UNITS_PER_CELL;
  }

  /** @param {number} length */
  #require(length) {
    if (length > this.#end - this.#at) throw new Error(`a binary frame is cut short at byte ${this.#end}`);
  }
}
