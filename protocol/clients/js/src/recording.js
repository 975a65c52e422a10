// Finds the footage in a recording's file. The layout is in docs/recordings.md.
import { WarhostError } from './error.js';

/**
 * One frame or keyframe of a recording.
 *
 * @typedef {object} Shot
 * @property {number} tick
 * @property {boolean} isKeyframe
 * @property {Uint8Array} messages
 * @property {Uint8Array[]} briefing shared by all that one run of the server filmed
 */

const SIGNATURE = [0x89, ...new TextEncoder().encode('WHR\r\n\x1a')];
const FORMAT = 1;
const HEAD = { tick: 1, length: 5, bodyChecksum: 9, checksum: 13, bytes: 17 };
const TYPE = { ended: 7, briefing: 8, keyframe: 9, frame: 10 };
const LENGTH_BYTES = 4;
const OPENING_BRACE = 0x7b;

const utf8 = new TextDecoder();

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb88320 : 0);
  return byte;
});

/**
 * Reads up to the first record that is not whole. `problem` then says what is wrong with that one.
 *
 * @param {Uint8Array} file
 */
export function readRecording(file) {
  checkMagic(file);
  /** @type {Shot[]} */
  const shots = [];
  /** @type {Uint8Array[]} */
  let briefing = [];
  /** @type {{winners: string[], reason: string} | null} */
  let ended = null;
  for (let at = SIGNATURE.length + 1; at < file.length;) {
    const record = recordAt(file, at);
    if (typeof record === 'string') return { shots, ended, problem: `the recording is ${record} at byte ${at}` };
    const { type, tick, body } = record;
    if (type === TYPE.briefing) {
      if (isWelcome(body)) briefing = [];
      briefing.push(body);
    } else if (type === TYPE.keyframe || type === TYPE.frame) {
      // A server that went on from an earlier tick has filmed those after it again.
      while (shots.length > 0 && shots[shots.length - 1].tick > tick) shots.pop();
      shots.push({ tick, isKeyframe: type === TYPE.keyframe, messages: body, briefing });
    } else if (type === TYPE.ended) {
      const { winners, reason } = JSON.parse(utf8.decode(body));
      ended = { winners, reason };
    }
    at += HEAD.bytes + body.length;
  }
  return { shots, ended, problem: null };
}

/**
 * Each is as a WebSocket would give it.
 *
 * @param {Uint8Array} footage
 * @returns {Generator<string | ArrayBuffer>}
 */
export function* messagesIn(footage) {
  const numbers = numbersOf(footage);
  for (let at = 0; at < footage.length;) {
    const start = at + LENGTH_BYTES;
    at = start + numbers.getUint32(at, true);
    if (at > footage.length) throw new Error('a message runs past the end of its record');
    const message = footage.subarray(start, at);
    yield message[0] === OPENING_BRACE ? utf8.decode(message) : new Uint8Array(message).buffer;
  }
}

/** @param {Uint8Array} file */
function checkMagic(file) {
  const format = file.at(SIGNATURE.length);
  if (format === undefined || SIGNATURE.some((byte, at) => file[at] !== byte)) {
    throw new WarhostError('bad-recording', 'this is not a Warhost recording');
  }
  if (format !== FORMAT) {
    throw new WarhostError(
      'bad-recording',
      `the recording has format ${format}, and this release reads only ${FORMAT}`,
    );
  }
}

/**
 * @param {Uint8Array} file
 * @param {number} at
 */
function recordAt(file, at) {
  const head = file.subarray(at, at + HEAD.bytes);
  if (head.length < HEAD.bytes) return 'cut short';
  const u32 = (/** @type {number} */ offset) => numbersOf(head).getUint32(offset, true);
  if (u32(HEAD.checksum) !== crc32(head.subarray(0, HEAD.checksum))) return 'damaged';
  const body = file.subarray(at + HEAD.bytes, at + HEAD.bytes + u32(HEAD.length));
  if (body.length < u32(HEAD.length)) return 'cut short';
  return u32(HEAD.bodyChecksum) === crc32(body) ? { type: head[0], tick: u32(HEAD.tick), body } : 'damaged';
}

/** @param {Uint8Array} briefing */
function isWelcome(briefing) {
  const [first] = messagesIn(briefing);
  return typeof first === 'string' && JSON.parse(first).type === 'welcome';
}

/** @param {Uint8Array} bytes */
function numbersOf(bytes) {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}
